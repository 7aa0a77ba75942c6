#include "solver/proofs/pagoda.hpp"

#include <glpk.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pegboard::solver {
namespace {

/// GLPK counts from 1.
int numbered(std::size_t index) { return static_cast<int>(index) + 1; }

glp_prob* new_program() {
    struct ThreadCleanUp {
        ~ThreadCleanUp() { glp_free_env(); }
    };
    static thread_local const ThreadCleanUp clean_up;
    return glp_create_prob();
}

}  // namespace

int weight(const Pagoda& pagoda, const Pegs& pegs) {
    int sum = 0;
    for (Hole hole = 0; hole < pagoda.size(); ++hole) sum += pegs[hole] ? pagoda[hole] : 0;
    return sum;
}

// The program asks how often to play each jump, in fractions and in any order, to turn the pegs into the goal. It may
// miss in a hole, at a cost. If some cost is unavoidable, the prices of the holes are a pagoda function.
PagodaFinder::PagodaFinder(const Board& board, const Budget& budget)
    : board_(board), budget_(budget), program_(new_program(), glp_delete_prob) {
    glp_prob* program = program_.get();
    glp_add_rows(program, static_cast<int>(board.size()));
    const auto add_column = [&](std::vector<int> rows, std::vector<double> values, double cost) {
        const int column = glp_add_cols(program, 1);
        glp_set_col_bnds(program, column, GLP_LO, 0, 0);
        glp_set_obj_coef(program, column, cost);
        glp_set_mat_col(program, column, static_cast<int>(rows.size()) - 1, rows.data(), values.data());
    };
    for (const auto [from, over, to] : board.jumps())
        add_column({0, numbered(from), numbered(over), numbered(to)}, {0, -1, -1, 1}, 0);
    for (Hole hole = 0; hole < board.size(); ++hole) {
        add_column({0, numbered(hole)}, {0, 1}, 1);
        add_column({0, numbered(hole)}, {0, -1}, 1);
    }
}

std::optional<Pagoda> PagodaFinder::separating(const Pegs& pegs, const Pegs& goal) {
    glp_prob* program = program_.get();
    for (Hole hole = 0; hole < board_.size(); ++hole) {
        const double gain = (goal[hole] ? 1 : 0) - (pegs[hole] ? 1 : 0);
        glp_set_row_bnds(program, numbered(hole), GLP_FX, gain, gain);
    }
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.meth = GLP_DUALP;  // only the bounds change between calls, so the last basis stays dual feasible
    settings.tm_lim = 20;
    int result = GLP_ETMLIM;
    for (; result == GLP_ETMLIM; result = glp_simplex(program, &settings)) budget_.check();
    if (result != 0) glp_std_basis(program);
    if (result != 0 || glp_get_obj_val(program) < 1e-6) return std::nullopt;

    std::vector<double> prices(board_.size());
    double total = 0;
    for (Hole hole = 0; hole < board_.size(); ++hole)
        total += std::abs(prices[hole] = glp_get_row_dual(program, numbered(hole)));
    Pagoda pagoda(board_.size());
    const auto gains = [&](Jump jump) { return pagoda[jump.from] + pagoda[jump.over] < pagoda[jump.to]; };
    for (int scale = 1; scale * total + static_cast<double>(board_.size()) < max_pagoda_weight; ++scale) {
        std::ranges::transform(prices, pagoda.begin(),
                               [&](double price) { return static_cast<int>(std::lround(price * scale)); });
        if (std::ranges::none_of(board_.jumps(), gains) && weight(pagoda, pegs) < weight(pagoda, goal)) return pagoda;
    }
    return std::nullopt;
}

}  // namespace pegboard::solver
