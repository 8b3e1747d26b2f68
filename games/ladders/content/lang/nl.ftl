## The game
ladders = Ladders
snakes-and-ladders-for-two-to-four = Slangen en ladders voor twee tot vier spelers
take-turns-to-roll-the-die-and-walk-that-many-cells =
    Gooi om de beurt de dobbelsteen en loop zoveel vakjes. Bij een zes mag je nog eens.
    Kom je aan de voet van een ladder, dan klim je omhoog. Op de kop van een slang glijd je omlaag!
    Wie het eerst het laatste vakje bereikt, wint.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
better-luck-next-time = Volgende keer beter
roll = Gooien
key-to-roll = { $key } om te gooien
tiger = Tijger
elephant = Olifant
peacock = Pauw
monkey = Aap
name-wins = { $name } wint!
name-climbs-to-cell = { $name } klimt naar { $cell }
name-slides-down-to-cell = { $name } glijdt naar { $cell }
name-is-on-cell-next-rolls = { $name } staat op { $cell }. { $next } gooit.

## Captions
palace-garden-music = Paleistuinmuziek
tile-taps = Tegel tikt
finger-cymbals = Vingerbekkens
die-rattles = Dobbelsteen rolt
die-lands = Dobbelsteen valt
piece-hops = Pion springt
climbing-a-ladder = Ladder op
hiss-and-slide = Sissen en glijden
lucky-chime = Geluksbelletjes
next-turn = Volgende beurt
victory-fanfare = Overwinningsfanfare
fireworks-pop = Vuurwerk knalt
