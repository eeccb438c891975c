"""Jobs step boards on their own threads, through the same table of nodes."""

from jeuvie import new_board
from jeuvie.model.life.engine import quadtree


def test_a_node_is_whole_before_another_thread_can_find_it(monkeypatch):
    whole = []

    class Watched(dict):
        def __setitem__(self, key, node):
            whole.append(hasattr(node, "bits") or hasattr(node, "se"))
            super().__setitem__(key, node)

    monkeypatch.setattr(quadtree, "shared", Watched())
    new_board(edges="infinite").with_cells([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]).step(50)
    assert whole
    assert all(whole)
