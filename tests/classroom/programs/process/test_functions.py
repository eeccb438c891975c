import pytest

from jeuvie.classroom.programs.checker.process.functions import is_empty


@pytest.mark.parametrize(
    ("body", "empty"),
    [
        ("pass", True),
        ("...", True),
        ('"À écrire."', True),
        ('"À écrire."\n    pass', True),
        ('"À écrire."\n    ...\n    return None', True),
        ("raise NotImplementedError()", True),
        ("return False", False),
        ("return 0", False),
        ('return ""', False),
        ("return self", False),
    ],
)
def test_a_body_is_empty_only_when_it_does_nothing(body, empty):
    namespace = {}
    exec(f"def method(self):\n    {body}", namespace)
    assert is_empty(namespace["method"]) == empty
