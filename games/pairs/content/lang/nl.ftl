## The game
pairs = Paren
a-memory-game-with-dancing-dinosaurs = Een geheugenspel met dansende dino's
turn-over-two-cards-if-they-show-the-same-dinosaur =
    Draai twee kaarten om. Staat er dezelfde dino op, dan is die vrij.
    Zo niet, onthoud dan waar ze liggen. Je hoeft niet te wachten tot ze terugdraaien.
    Beginner heeft 6 paren en Gevorderd 10. Hoe sneller je bent, hoe hoger je rang.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
beginner = Beginner
intermediate = Gevorderd
the-herd-is-free = De kudde is vrij!
rank-in-count-clicks = { $rank }, in { $count } klikken
row-row-card-card = Rij { $row }, kaart { $card }
found = Gevonden
sleepy-fossil = Slaperig fossiel
steady-stomper = Stevige stamper
swift-raptor = Rappe raptor
jungle-monarch = Vorst van de jungle

## Dinosaurs
tyrannosaurus = Tyrannosaurus
triceratops = Triceratops
stegosaurus = Stegosaurus
brachiosaurus = Brachiosaurus
pteranodon = Pteranodon
ankylosaurus = Ankylosaurus
spinosaurus = Spinosaurus
parasaurolophus = Parasaurolophus
velociraptor = Velociraptor
hatchling = Dinokuiken

## Captions
cards-are-dealt = Kaarten worden gedeeld
a-card-rustles = Een kaart ritselt
a-card-flips = Een kaart draait om
cards-turn-back = Kaarten draaien terug
a-dinosaur-calls = Een dino roept
a-pair-chimes = Een paar tinkelt
no-pair = Geen paar
the-volcano-rumbles = De vulkaan rommelt
jungle-fanfare = Junglefanfare
menu-tap = Menutik
menu-chime = Menubelletje
gentle-jungle-music = Rustige junglemuziek
