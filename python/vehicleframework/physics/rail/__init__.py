"""Trains: bodies that keep their places along a track, pulled by the first of them."""
