"""Graphs whose edges may depend on conditions, and the searches that run on them."""

from __future__ import annotations

from ._generated import calls
from ._generated.enums import UNLIMITED, EdgeKind, SearchMethod
from ._generated.records import GraphDef, GraphEdge, GraphInfo, GraphRouteInfo, GraphSearchDef
from ._objects import Object
from ._values import Vec2, keywords, one_then_keywords
from .drawing import Draw

__all__ = ["Graph", "GraphQuery", "GraphRoute", "edge_kind_color"]


def edge_kind_color(kind: EdgeKind) -> int:
    return calls.edge_kind_color(kind)


class Graph(Object):
    """It never changes. Nodes and edges are named by their places in the lists it was made from."""

    @keywords(GraphDef)
    def __init__(self, graph: GraphDef) -> None:
        self._become(calls.graph_create(graph))

    @staticmethod
    def load(data: bytes | bytearray | memoryview) -> Graph:
        return calls.graph_load(data)

    def save(self) -> bytes:
        return calls.graph_save(self)

    @property
    def info(self) -> GraphInfo:
        return calls.graph_get_info(self)

    @property
    def positions(self) -> list[Vec2]:
        return calls.graph_positions(self)

    @property
    def edges(self) -> list[GraphEdge]:
        return calls.graph_edges(self)

    @property
    def conditions(self) -> list[int]:
        return calls.graph_conditions(self)

    def edges_from(self, node: int) -> list[int]:
        return calls.graph_edges_from(self, node)

    def draw(self, draw: Draw, node_radius: float) -> None:
        calls.graph_draw(self, node_radius, draw)


class GraphRoute(Object):
    """An answer. It lasts until its query begins another search."""

    @property
    def info(self) -> GraphRouteInfo:
        return calls.graph_route_get_info(self)

    @property
    def edges(self) -> list[int]:
        return calls.graph_route_edges(self)

    @property
    def expansions(self) -> list[int]:
        return calls.graph_route_expansions(self)

    def draw(self, draw: Draw, node_radius: float) -> None:
        calls.graph_route_draw(self, node_radius, draw)


class GraphQuery(Object):
    """Serves any graph, and holds on to the last that it searched."""

    _renewed_by = ("yomp_graph_query_find", "yomp_graph_query_begin")

    def __init__(self) -> None:
        self._become(calls.graph_query_create())

    @one_then_keywords(GraphSearchDef)
    def find(self, graph: Graph, search: GraphSearchDef) -> GraphRoute:
        return calls.graph_query_find(self, graph, search)

    @one_then_keywords(GraphSearchDef)
    def begin(self, graph: Graph, search: GraphSearchDef) -> None:
        calls.graph_query_begin(self, graph, search)

    def resume(self, budget: int = UNLIMITED) -> GraphRoute:
        return calls.graph_query_resume(self, budget)

    def route_by(self, method: SearchMethod) -> GraphRoute | None:
        """What one of the hybrid's three searches found."""
        return calls.graph_query_route_by(self, method)

    def cost_at(self, node: int) -> float:
        """After a REVERSE or a FLOOD search."""
        return calls.graph_query_cost_at(self, node)

    def edges_at(self, node: int) -> list[int]:
        return calls.graph_query_edges_at(self, node)
