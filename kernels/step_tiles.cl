// The CPU shape: a work-item takes whole tiles of nodes, a slice of 16 at a time, in scratch memory that stays in its
// core's cache. A bond inside a tile is worked out once and pushes both ends. A bond between tiles is worked out by
// each, against a ghost copy of the far end whose force is dropped. No two work-items write the same place, so sums
// repeat exactly.

// A work-item's scratch: the points of a tile and then of its ghosts, the forces that neighbours put on them, and the
// forces of each slice's own rows.
typedef struct {
    global Quad* points;
    global Quad* reactions;
    global real* sums;
    int capacity;
} Scratch;

#ifdef SPLIT
#define PARTS 2
#else
#define PARTS 1
#endif

// Asks for a record that will be needed soon. The loops here are too long for a core to look that far ahead by itself,
// and OpenCL's own prefetch does nothing under PoCL.
#define AHEAD 12

INLINE void anticipate(global const void* record, int bytes) {
#if defined(__x86_64__) || defined(__aarch64__)
    for (int i = 0; i < bytes; i += 64) __builtin_prefetch((global const char*)record + i);
#endif
}

INLINE Point own_points(Scratch scratch, int first) {
    Point point;
    point.high = load_slice(scratch.points + first);
#ifdef SPLIT
    point.low = load_slice(scratch.points + scratch.capacity + first);
#endif
    return point;
}

INLINE Point neighbour_points(Scratch scratch, global const uint* at) {
    Point point;
    point.high = gather(scratch.points, at);
#ifdef SPLIT
    point.low = gather(scratch.points + scratch.capacity, at);
#endif
    return point;
}

INLINE void fetch_points(Tile tile, global const Quad* from, global const int* ghosts, global Quad* points) {
    int count = (tile.end_slice - tile.first_slice) * SLICE;
    global const real16* own = (global const real16*)(from + tile.first_slice * SLICE);
    for (int i = 0; i < count / 4; i++) ((global real16*)points)[i] = own[i];
    for (int i = tile.first_ghost; i < tile.end_ghost; i++) points[count + i - tile.first_ghost] = from[ghosts[i]];
}

INLINE void sum_forces(Tile tile, Scratch scratch, global const real* bonds, global real* springs,
                       global const uint* neighbours, global const int* first_row, global const real* terms) {
    int count = (tile.end_slice - tile.first_slice) * SLICE + tile.end_ghost - tile.first_ghost;
    for (int i = 0; i < (count + 3) / 4; i++) ((global real16*)scratch.reactions)[i] = (real16)0;

    for (int slice = tile.first_slice; slice < tile.end_slice; slice++) {
        int first = (slice - tile.first_slice) * SLICE;
        Point own = own_points(scratch, first);
        Vec sum = zero();
        for (size_t row = first_row[slice], end = first_row[slice + 1]; row < end; row++) {
            global const uint* at = neighbours + row * SLICE;
            anticipate(at + AHEAD * SLICE, SLICE * sizeof(uint));
            anticipate(bonds + (row + AHEAD) * (BOND_FIELDS * SLICE), BOND_FIELDS * sizeof(Lanes));
            anticipate(springs + (row + AHEAD) * (SPRING_FIELDS * SLICE), SPRING_FIELDS * sizeof(Lanes));
            Vec force = bond_force(bonds + row * (BOND_FIELDS * SLICE), springs + row * (SPRING_FIELDS * SLICE), terms,
                                   separation(own, neighbour_points(scratch, at)));
            sum = plus(sum, force);
            scatter_subtract(scratch.reactions, at, force);
        }
        put_vec(scratch.sums + 3 * first, 0, sum);
    }
}

INLINE void add_thrust(Tile tile, Scratch scratch, global const real* nodes, global const uint* neighbours,
                       global const int* first_row, global const real* terms, int node_count) {
#ifdef NODE_THRUST
    for (int slice = tile.first_slice; slice < tile.end_slice; slice++) {
        global real* sum = scratch.sums + 3 * (slice - tile.first_slice) * SLICE;
        for (int i = 0; i < THRUSTERS; i++) {
            global const uint* at = neighbours + aim_row(first_row, node_count, slice, i) * SLICE;
            Vec apart = separation(neighbour_points(scratch, at), neighbour_points(scratch, at + SLICE));
            put_vec(sum, 0, plus(get_vec(sum, 0), thrust(nodes + slice * (NODE_FIELDS * SLICE), terms, i, apart)));
        }
    }
#endif
}

INLINE void move_points(Tile tile, Scratch scratch, global real* nodes, global const real* terms, global Quad* to,
                        int node_count) {
    for (int slice = tile.first_slice; slice < tile.end_slice; slice++) {
        int first = (slice - tile.first_slice) * SLICE;
        anticipate(nodes + (slice + AHEAD) * (NODE_FIELDS * SLICE), NODE_CENTRIFUGAL * sizeof(Lanes));
        anticipate(to + (slice + AHEAD) * SLICE, SLICE * sizeof(Quad));
        Vec force = plus(get_vec(scratch.sums + 3 * first, 0), load_slice(scratch.reactions + first));
        Point point = integrate(nodes + slice * (NODE_FIELDS * SLICE), terms, own_points(scratch, first), force);
        store_slice(to + slice * SLICE, point.high);
#ifdef SPLIT
        store_slice(to + node_count + slice * SLICE, point.low);
#endif
    }
}

kernel void substeps(int first_step, int steps, global Quad* even, global Quad* odd, global const real* schedule,
                     global real* nodes, global const real* bonds, global real* springs, global const int* first_row,
                     int node_count, global const uint* neighbours, global const Tile* tiles, int tile_count,
                     global const int* ghosts, global const int* touching, global Quad* workspace, int capacity,
                     volatile global int* counters, int queue_count) {
    Board board = {tiles, touching, counters, tile_count, queue_count, steps};
    int queue = claim_queue(board);
    if (queue >= queue_count) return;
    global Quad* mine = workspace + queue * (PARTS + 2) * capacity;
    Scratch scratch = {mine, mine + PARTS * capacity, (global real*)(mine + (PARTS + 1) * capacity), capacity};

    for (Turn turn; (turn = next_turn(board, queue)).tile >= 0; end_turn(board, turn)) {
        Tile tile = tiles[turn.tile];
        global Quad *from = turn.step & 1 ? odd : even, *to = turn.step & 1 ? even : odd;
        for (int part = 0; part < PARTS; part++) {
            fetch_points(tile, from + part * node_count, ghosts, scratch.points + part * capacity);
        }
        global const real* terms = schedule + (first_step + turn.step) * TERM_FIELDS;
        sum_forces(tile, scratch, bonds, springs, neighbours, first_row, terms);
        add_thrust(tile, scratch, nodes, neighbours, first_row, terms, node_count);
        move_points(tile, scratch, nodes, terms, to, node_count);
    }
}
