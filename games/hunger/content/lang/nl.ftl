## The game
hunger = Honger
a-platformer-about-a-hero-who-can-never-eat-enough = Een platformspel over een held die nooit genoeg kan eten
your-belly-is-always-emptying-keep-eating-or-faint =
    Je buik loopt steeds leeg. Blijf eten, of je valt flauw!
    Vlees 200, gebakken rijst 150, taart 100, groente 50.
    De stekelige vervloekte vrucht kost 50. Eten bederft, dus schiet op.
    Eindeloos: scoor zoveel je kunt. Op tijd: houd het 60 seconden vol.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
endless = Eindeloos
timed = Op tijd
jump = Springen
full-at-last = Eindelijk vol!
you-fainted = Je bent flauwgevallen!
starving-eat-something = Uitgehongerd! Eet iets!
seconds-seconds-left = Nog { $seconds } seconden

## Captions
soft-landing = Zachte landing
footsteps = Voetstappen
head-bonk = Hoofd stoot
chomp = Hap
chomp-and-sparkle = Hap en getwinkel
queasy-wobble = Misselijk gewiebel
food-pops-up = Eten verschijnt
food-goes-poof = Eten verdwijnt
food-beckons = Eten lokt
stomach-growls = Maag knort
clock-ticks = Klok tikt
falling-whistle = Vallend gefluit
victory-fanfare = Overwinningsfanfare
sad-drooping-tune = Droevig deuntje
menu-tap = Menutik
menu-chime = Menubelletje
relaxed-flute-music = Rustige fluitmuziek
bouncy-market-music = Vrolijke marktmuziek
