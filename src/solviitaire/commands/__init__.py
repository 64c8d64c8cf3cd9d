"""The command language that both interfaces speak."""
