"""What the games' art generators share: meshes, solids, rigs, painted scenery, and writing glTF and SVG.

Run a generator from the project's root: `PYTHONPATH=. python games/duel/art/make.py`.
"""
