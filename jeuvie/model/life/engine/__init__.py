"""How a generation is computed. No loop here visits cells."""
