"""How many agents a new office seats, and how they are shared among its teams."""

from collections import Counter
from collections.abc import Mapping, Sequence

from asset_manager.errors import AssetError

MOST_AGENTS, MOST_TEAMS = 100, 8


def even_shares(total: int, parts: int) -> list[int]:
    """Each gets one even if there are more parts than that allows."""
    return [max(1, total // parts + (number < total % parts)) for number in range(parts)]


def team_sizes(agents: int, teams: Sequence[str], given: Mapping[str, int]) -> dict[str, int]:
    """The teams with no given size share the agents that are left."""
    others = [team for team in teams if team not in given]
    shares = even_shares(agents - sum(given.values()), len(others))
    sizes = {**given, **dict(zip(others, shares, strict=True))}
    return {team: sizes[team] for team in teams}


def in_proportion(agents: int, sizes: Mapping[str, int]) -> dict[str, int]:
    """Sizes like these that add up to so many agents. Empty if that is not one for each, or too many."""
    if not len(sizes) <= agents <= MOST_AGENTS:
        return {}
    shares = dict.fromkeys(sizes, 1)
    for _ in range(agents - len(sizes)):
        shares[max(sizes, key=lambda team: sizes[team] / (shares[team] + 0.5))] += 1
    return shares


def check_wishes(agents: int, teams: Sequence[str], sizes: Mapping[str, int]) -> None:
    if not 1 <= agents <= MOST_AGENTS:
        raise AssetError(f"A generated office seats 1 to {MOST_AGENTS} agents, not {agents:,}.")
    if len(teams) > MOST_TEAMS:
        raise AssetError(f"A generated office has at most {MOST_TEAMS} teams, not {len(teams)}.")
    if not all(teams):
        raise AssetError("A team needs a name.")
    if twice := [name for name, count in Counter(teams).items() if count > 1]:
        raise AssetError(f'Two teams are named "{twice[0]}".')
    if unknown := [name for name in sizes if name not in teams]:
        raise AssetError(f'"{unknown[0]}" has a size, but is not one of the teams.')
    if sizes and (total := sum(team_sizes(agents, teams, sizes).values())) != agents:
        raise AssetError(f"Teams of these sizes come to {total:,} agents, not {agents}.")
