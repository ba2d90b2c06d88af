"""The sample campaign: the published example's party, and the goblins that it fights."""

from campaigns import storage
from campaigns.characters import sheets
from campaigns.characters.models import Character
from campaigns.models import Campaign
from campaigns.monsters import bestiary
from campaigns.monsters.models import Monster
from combat.notation import read_features, read_routines

PARTY = [
    ("Fighter", 10, 17, 3, "sword 1d8", "Tactics, Indomitable, Medicine"),
    ("Thief", 5, 14, 2, "short sword 1d6", "Backstab"),
    ("Wizard", 6, 13, 0, "staff 1d4", "Spell"),
    ("Cleric", 8, 16, 1, "mace 1d6", "Healing"),
]
GOBLINS = [("Goblin", "short spear 1d6", ""), ("Goblin Warchief", "notched sword 1d6", "Authority")]
GOBLIN_AC, GOBLIN_TO_HIT = 12, 2


def fill(campaign: Campaign) -> None:
    for name, hit_points, armor_class, to_hit, attack, features in PARTY:
        character = Character(
            name=name,
            level=1,
            max_hit_points=hit_points,
            armor_class=armor_class,
            to_hit=to_hit,
            routines=storage.dump(read_routines(attack)),
        )
        sheets.create(campaign, character, read_features(features))
    # The shared bestiary starts with both, but they may since have been changed or outranked.
    for name, attack, features in GOBLINS:
        best = [m.stat_block() for m in bestiary.best_matches(campaign.owner_id, name, most=1)]
        figures = [(b.name, b.level, b.armor_class, b.to_hit, b.features) for b in best]
        if figures != [(name, 1, GOBLIN_AC, GOBLIN_TO_HIT, read_features(features))]:
            goblin = Monster(owner=campaign.owner, name=name, size="small", hit_dice="1")
            goblin.armor_class, goblin.to_hit = GOBLIN_AC, GOBLIN_TO_HIT
            bestiary.save(goblin, read_routines(attack), read_features(features))
