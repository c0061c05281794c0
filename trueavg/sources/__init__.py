"""The bundled history and MLB, behind one view of a player's seasons."""
