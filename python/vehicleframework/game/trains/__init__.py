"""Locomotives and cars: coupling, standing on the track, and driving by tape."""
