"""What a drawing is made of: shapes, colours and letters."""
