"""A ring road. Each place holds None, or the speed of the car that is there."""

TOP_SPEED = 3


def gap(road, place):
    """How many empty places lie between this place and the next car ahead.

    >>> gap([0, None, None, 1], 0)
    2
    >>> gap([None, 2, None], 1)
    2
    """
    ahead = road[place + 1 :] + road[: place + 1]
    return next(k for k, car in enumerate(ahead) if car is not None)


def adjust(road):
    """Change the road itself: each car speeds up by 1, within TOP_SPEED and its gap."""
    for place, speed in enumerate(road):
        if speed is not None:
            road[place] = min(speed + 1, TOP_SPEED, gap(road, place))


def moved(road):
    """Return a new road, where each car has gone on by its speed."""
    after = [None] * len(road)
    for place, speed in enumerate(road):
        if speed is not None:
            after[(place + speed) % len(road)] = speed
    return after


def mean_speed(road):
    """The mean of the cars' speeds, or 0 if there is no car.

    >>> mean_speed([None])
    0
    """
    speeds = [speed for speed in road if speed is not None]
    return sum(speeds) / len(speeds) if speeds else 0


def simulate(road, turns):
    """Print the road, with a dot for an empty place, after each turn. Leave `road` as it is."""
    road = list(road)
    for _ in range(turns):
        adjust(road)
        road = moved(road)
        print("".join("." if speed is None else str(speed) for speed in road))


if __name__ == "__main__":
    import doctest

    doctest.testmod()
    simulate([0, 0, None, 1, None, None, None, None, None, None, 0, None], 8)
    print(mean_speed([1, None, 0, 0]), mean_speed([3, 1, None, 3]))
