#include "boost_graph.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cmath>
#include <vector>

namespace {

struct priced_edge {
    double cost;
};

using csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, priced_edge,
                                               boost::no_property, uint32_t, uint32_t>;

struct estimate {
    const yomp_vec2 *positions;
    yomp_vec2 goal;
    double rate;

    double operator()(uint32_t node) const {
        const double x = positions[node].x - goal.x;
        const double y = positions[node].y - goal.y;
        return rate * std::sqrt(x * x + y * y);
    }
};

/* Throwing is Boost's way to end a search early. */
struct arrived {};

struct stop_at_goal : boost::default_astar_visitor {
    uint32_t goal;

    explicit stop_at_goal(uint32_t node) : goal(node) {
    }

    void examine_vertex(uint32_t node, const csr &) const {
        if (node == goal) throw arrived();
    }
};

} // namespace

/* Its maps are kept from one search to the next, as our query's are. */
struct boost_graph {
    csr graph;
    double rate;
    std::vector<yomp_vec2> positions;
    std::vector<uint32_t> parents, route;
    std::vector<double> costs, ranks;
    std::vector<boost::default_color_type> colors;
};

boost_graph *boost_graph_create(const yomp_graph *graph) {
    const uint32_t nodes = yomp_graph_positions(graph, nullptr, 0, 0);
    const uint32_t count = yomp_graph_edges(graph, nullptr, 0, 0);
    std::vector<yomp_graph_edge> edges(count);
    yomp_graph_edges(graph, edges.data(), count, sizeof(yomp_graph_edge));
    std::vector<std::pair<uint32_t, uint32_t>> ends;
    std::vector<priced_edge> prices;
    for (const yomp_graph_edge &edge : edges) {
        ends.emplace_back(edge.from, edge.to);
        prices.push_back({edge.cost});
    }

    auto *peer = new boost_graph();
    peer->graph =
        csr(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), prices.begin(), nodes);
    yomp_graph_info info{};
    info.struct_size = sizeof info;
    yomp_graph_get_info(graph, &info, nullptr);
    peer->rate = info.least_rate;
    peer->positions.resize(nodes);
    yomp_graph_positions(graph, peer->positions.data(), nodes, sizeof(yomp_vec2));
    peer->parents.resize(nodes);
    peer->costs.resize(nodes);
    peer->ranks.resize(nodes);
    peer->colors.resize(nodes);
    return peer;
}

void boost_graph_destroy(boost_graph *peer) {
    delete peer;
}

double boost_graph_find(boost_graph *peer, uint32_t from, uint32_t to) {
    try {
        boost::astar_search(peer->graph, from,
                            estimate{peer->positions.data(), peer->positions[to], peer->rate},
                            boost::weight_map(boost::get(&priced_edge::cost, peer->graph))
                                .predecessor_map(peer->parents.data())
                                .distance_map(peer->costs.data())
                                .rank_map(peer->ranks.data())
                                .color_map(peer->colors.data())
                                .visitor(stop_at_goal(to)));
    } catch (const arrived &) {
        peer->route.clear();
        for (uint32_t node = to; node != from; node = peer->parents[node])
            peer->route.push_back(node);
        return peer->costs[to];
    }
    return INFINITY;
}
