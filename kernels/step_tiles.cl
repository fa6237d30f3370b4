// The CPU shape: a work-item sweeps through a region of the structure, a tile at a time and a slice of 16 nodes to a
// vector. A bond is worked out once, by the earlier of its ends' tiles, which leaves the reaction at the other end. So
// when a tile's turn comes all its forces are there, nothing reads its old points again, and it moves them in place.
//
// A bond between regions is worked out by each, against a ghost copy of the far end whose reaction is dropped. A tile
// posts the points that ghosts copy. No two work-items write the same place, so sums repeat exactly.

#ifdef SPLIT
#define PARTS 2
#else
#define PARTS 1
#endif

#define TILE_SLICES (TILE_PLACES / SLICE)

// The points of the nodes and then of the ghosts, and the forces that bonds have left on them.
typedef struct {
    global Quad* points;
    global Quad* reactions;
    int node_count, ghost_count;
} Cells;

// Asks for a record that will be needed soon. The loops here are too long for a core to look that far ahead by itself,
// and OpenCL's own prefetch does nothing under PoCL.
#define AHEAD 8

INLINE void anticipate(global const void* record, int bytes) {
#if defined(__x86_64__) || defined(__aarch64__)
    for (int i = 0; i < bytes; i += 64) __builtin_prefetch((global const char*)record + i);
#endif
}

INLINE global Quad* part_of(Cells cells, int part) {
    return cells.points + part * (cells.node_count + cells.ghost_count);
}

// Posts alternate between two arrays, so that a region can be a sub-step ahead of its neighbour.
INLINE global Quad* posts_for(global Quad* posts, Cells cells, int step, int part) {
    return posts + ((step & 1) * PARTS + part) * cells.ghost_count;
}

INLINE Point own_points(Cells cells, int slice) {
    Point point;
    point.high = load_slice(cells.points + slice * SLICE);
#ifdef SPLIT
    point.low = load_slice(part_of(cells, 1) + slice * SLICE);
#endif
    return point;
}

INLINE Point neighbour_points(Cells cells, global const uint* at) {
    Point point;
    point.high = gather(cells.points, at);
#ifdef SPLIT
    point.low = gather(part_of(cells, 1), at);
#endif
    return point;
}

// Rows are worked out in batches, and only then scattered. In one loop, a core would have too much waiting for each
// square root to start on the next row.
#define BATCH 8

INLINE Vec sum_forces(int slice, Point own, Cells cells, global const real* bonds, global real* springs,
                      global const uint* neighbours, global const int* first_row, global const real* terms, bool cold) {
    Vec sum = zero();
    for (size_t first = first_row[slice], all = first_row[slice + 1]; first < all; first += BATCH) {
        size_t end = min(all, first + BATCH);
        Vec forces[BATCH];
#pragma nounroll
        for (size_t row = first; row < end; row++) {
            global const uint* at = neighbours + row * SLICE;
            if (cold) {
                anticipate(at + AHEAD * SLICE, SLICE * sizeof(uint));
                anticipate(bonds + (row + AHEAD) * (BOND_FIELDS * SLICE), BOND_FIELDS * sizeof(Lanes));
                anticipate(springs + (row + AHEAD) * (SPRING_FIELDS * SLICE), SPRING_FIELDS * sizeof(Lanes));
            }
            forces[row - first] =
                bond_force(bonds + row * (BOND_FIELDS * SLICE), springs + row * (SPRING_FIELDS * SLICE), terms,
                           separation(own, neighbour_points(cells, at)));
        }
#pragma nounroll
        for (size_t row = first; row < end; row++) {
            sum = plus(sum, forces[row - first]);
            scatter_add(cells.reactions, neighbours + row * SLICE, forces[row - first]);
        }
    }
    return sum;
}

INLINE Vec with_thrust(Vec force, int slice, Cells cells, global const real* node, global const uint* neighbours,
                       global const int* first_row, global const real* terms) {
#ifdef NODE_THRUST
    for (int i = 0; i < THRUSTERS; i++) {
        global const uint* at = neighbours + aim_row(first_row, cells.node_count, slice, i) * SLICE;
        Vec apart = separation(neighbour_points(cells, at), neighbour_points(cells, at + SLICE));
        force = plus(force, thrust(node, terms, i, apart));
    }
#endif
    return force;
}

INLINE void move_slice(int slice, Point own, Vec force, Cells cells, global real* node, global const real* terms) {
    global Quad* reactions = cells.reactions + slice * SLICE;
    Point point = integrate(node, terms, own, minus(force, load_slice(reactions)));
    for (int i = 0; i < SLICE / 4; i++) ((global real16*)reactions)[i] = (real16)0;
    store_slice(cells.points + slice * SLICE, point.high);
#ifdef SPLIT
    store_slice(part_of(cells, 1) + slice * SLICE, point.low);
#endif
}

// Readies a launch of sub-steps: clears the counters, and posts every point that a ghost copies.
kernel void begin(global Quad* points, int node_count, int ghost_count, global const int* ghosts, global Quad* posts,
                  global int* counters, int counter_count) {
    Cells cells = {points, points, node_count, ghost_count};
    for (int i = 0; i < counter_count; i++) counters[16 * i] = 0;
    for (int part = 0; part < PARTS; part++) {
        for (int i = 0; i < ghost_count; i++) posts_for(posts, cells, 0, part)[i] = part_of(cells, part)[ghosts[i]];
    }
}

kernel void substeps(int first_step, int steps, global Quad* points, global Quad* reactions,
                     global const real* schedule, global real* nodes, global const real* bonds, global real* springs,
                     global const int* first_row, int node_count, global const uint* neighbours, int ghost_count,
                     global const int* ghosts, global Quad* posts, global const int* exports, global const Tile* tiles,
                     global const int* touching, global const int* queues, volatile global int* counters,
                     int queue_count, int depth, int large) {
    Board board = {tiles, touching, queues, counters, queue_count, depth, steps};
    Cells cells = {points, reactions, node_count, ghost_count};
    int queue = claim_queue(board);
    if (queue >= queue_count) return;

    for (Turn turn; (turn = next_turn(board, queue)).tile >= 0; end_turn(board, turn)) {
        Tile tile = tiles[turn.tile];
        global const real* terms = schedule + (first_step + turn.step) * TERM_FIELDS;
        for (int part = 0; part < PARTS; part++) {
            global const Quad* posted = posts_for(posts, cells, turn.step, part);
            for (int i = tile.first_ghost; i < tile.end_ghost; i++) part_of(cells, part)[node_count + i] = posted[i];
        }

        // At the front of a wave through a large region, the records come from memory.
        bool cold = large && turn.step % depth == 0;
        Point own[TILE_SLICES];
        Vec sums[TILE_SLICES];
        for (int slice = tile.first_slice, i = 0; slice < tile.end_slice; slice++, i++) {
            global const real* node = nodes + slice * (NODE_FIELDS * SLICE);
            if (cold) anticipate(node, NODE_CENTRIFUGAL * sizeof(Lanes));
            own[i] = own_points(cells, slice);
            sums[i] = sum_forces(slice, own[i], cells, bonds, springs, neighbours, first_row, terms, cold);
            sums[i] = with_thrust(sums[i], slice, cells, node, neighbours, first_row, terms);
        }
        for (int slice = tile.first_slice, i = 0; slice < tile.end_slice; slice++, i++) {
            move_slice(slice, own[i], sums[i], cells, nodes + slice * (NODE_FIELDS * SLICE), terms);
        }

        for (int part = 0; part < PARTS; part++) {
            global Quad* posted = posts_for(posts, cells, turn.step + 1, part);
            for (int i = tile.first_export; i < tile.end_export; i++) {
                posted[exports[i]] = part_of(cells, part)[ghosts[exports[i]]];
            }
        }
    }
}
