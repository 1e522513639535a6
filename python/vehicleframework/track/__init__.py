"""Railway track: polylines, junctions, and places on them by arc length. Lengths are in blocks.

`network.Network` holds it all, and gives poses and nearest places. `walking` moves along it. `edits` works
out changes, which `Network.apply` makes.
"""
