## The game
romeo = Romeo
pedal-and-fly-across-verona-to-juliet-s-balcony = Fiets en vlieg door Verona naar het balkon van Julia
press-or-tap-to-jump-over-things-but-stay-under-the =
    Druk of tik om over dingen te springen, maar blijf onder de duiven.
    Met vleugels: houd vast om te stijgen en laat los om te dalen.
    Een botsing kost een hart, en elke 40 rozen helen er een.
    Verhaal: fiets drie levels naar Julia. Eindeloos: houd het zo lang mogelijk vol.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
story = Verhaal
endless = Eindeloos
jump-or-fly = Springen of vliegen
vineyards-at-dawn = Wijngaarden in de ochtend
verona-at-sunset = Verona bij zonsondergang
the-moonlit-garden = De tuin in het maanlicht
hold-to-fly = Houd vast om te vliegen!
back-to-the-road = Terug naar de weg!
juliet-romeo-you-came-by-bicycle = Julia: Romeo! Ben je op de fiets?
romeo-and-by-air-my-love = Romeo: En door de lucht, mijn lief.
together-at-last = Eindelijk samen!
alas-poor-romeo = Ach, arme Romeo!

## Captions
a-heart-mends = Een hart heelt
bicycle-bell = Fietsbel
bicycle-rattles = Fiets rammelt
crash = Botsing
goose-honks = Gans gakt
hop = Hup
lively-mandolin-music = Vrolijke mandolinemuziek
menu-pluck = Menutokkel
menu-strum = Menuakkoord
obstacle-ahead = Hindernis op komst
rose-picked = Roos geplukt
sad-lute = Droevige luit
tender-serenade = Tedere serenade
wedding-bells = Bruiloftsklokken
wings-flap = Vleugels klapperen
wings-unfold = Vleugels klappen uit
