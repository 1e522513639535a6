"""The rules of railway track: laying, paying, damage, levers, drawing and saving."""
