"""Finding the frames of an unknown sheet."""

from PIL import Image, ImageChops, ImageStat

_SMALLEST_FRAME = 8


def frames_across(mask: Image.Image) -> tuple[int, int] | None:
    """The width at which the figures repeat from left to right, and where the first frame starts."""
    profile = mask.resize((mask.width, 1), Image.Resampling.BOX)
    if (period := _period(profile)) is None:
        return None
    levels = profile.tobytes()

    def crossed(start: int) -> float:
        cuts = range(start or period, len(levels), period)
        return sum(min(levels[at - 1], levels[at]) for at in cuts) / max(1, len(cuts))

    clearest = min(range(period), key=crossed)
    # Figures may touch, so frames that fill the sheet exactly are not given up lightly.
    if crossed(0) <= crossed(clearest) + max(levels) / (3 if _divides(period, len(levels)) else 20):
        return period, 0
    # A sheet that is cropped to its art starts within its first frame.
    return period, clearest - period if any(levels[: clearest // 2]) else clearest


def frames_down(mask: Image.Image) -> tuple[int, int] | None:
    return frames_across(mask.transpose(Image.Transpose.TRANSPOSE))


def _divides(frame: int, length: int) -> bool:
    """Large frames need only come close: 1024 pixels hold seven of 146."""
    return abs(length / round(length / frame) - frame) <= min(0.5, frame / 200)


def _period(profile: Image.Image) -> int | None:
    """The shortest shift under which the profile nearly repeats."""
    used = profile.crop(profile.getbbox() or (0, 0, 1, 1))

    def mismatch(shift: int) -> float:
        ahead, behind = used.crop((shift, 0, used.width, 1)), used.crop((0, 0, used.width - shift, 1))
        return float(ImageStat.Stat(ImageChops.difference(ahead, behind)).mean[0])

    costs = {shift: mismatch(shift) for shift in range(1, used.width * 3 // 4)}
    dips, worst = {}, 0.0
    for shift, cost in costs.items():
        worst = max(worst, cost)
        if shift >= _SMALLEST_FRAME and worst > 4 and cost < worst * 0.65:
            dips[shift] = cost / worst
    if not dips:
        return None
    first = next(shift for shift, depth in dips.items() if depth <= min(dips.values()) + 0.3)
    best = min((shift for shift in dips if first <= shift < first * 1.4), key=costs.__getitem__)
    # Figures sway within their frames, so a width that divides the sheet beats one that is a shade better.
    even = [
        shift
        for shift in dips
        if _divides(shift, profile.width)
        and abs(shift - best) <= best / 8
        and dips[shift] <= dips[best] + 0.2
    ]
    return min(even, key=costs.__getitem__, default=best)
