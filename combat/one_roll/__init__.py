"""The one-roll fight. `combat.engine` gathers its public names."""
