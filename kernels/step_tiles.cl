// The CPU shape: a work-item takes whole tiles of nodes, a slice of 16 at a time, in scratch memory that stays in its
// core's cache. A bond inside a tile is worked out once and pushes both ends. A bond between tiles is worked out by
// each, against a ghost copy of the far end whose force is dropped. No two work-items write the same place, so sums
// repeat exactly.

typedef struct {
    int first_slice, end_slice, first_ghost, end_ghost;
} Tile;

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

INLINE void sum_forces(Tile tile, Scratch scratch, global const real* bonds, global const real* springs,
                       global const uint* neighbours, global const int* first_row) {
    int count = (tile.end_slice - tile.first_slice) * SLICE + tile.end_ghost - tile.first_ghost;
    for (int i = 0; i < (count + 3) / 4; i++) ((global real16*)scratch.reactions)[i] = (real16)0;

    for (int slice = tile.first_slice; slice < tile.end_slice; slice++) {
        int first = (slice - tile.first_slice) * SLICE;
        Point own = own_points(scratch, first);
        Vec sum = zero();
        for (size_t row = first_row[slice], end = first_row[slice + 1]; row < end; row++) {
            global const uint* at = neighbours + row * SLICE;
            Vec force = bond_force(bonds + row * (BOND_FIELDS * SLICE), springs + row * (SPRING_FIELDS * SLICE),
                                   separation(own, neighbour_points(scratch, at)));
            sum = plus(sum, force);
            scatter_subtract(scratch.reactions, at, force);
        }
        put_vec(scratch.sums + 3 * first, 0, sum);
    }
}

INLINE void move_points(Tile tile, Scratch scratch, global real* nodes, global const real* terms, global Quad* to,
                        int node_count) {
    for (int slice = tile.first_slice; slice < tile.end_slice; slice++) {
        int first = (slice - tile.first_slice) * SLICE;
        Vec force = plus(get_vec(scratch.sums + 3 * first, 0), load_slice(scratch.reactions + first));
        Point point = integrate(nodes + slice * (NODE_FIELDS * SLICE), terms, own_points(scratch, first), force);
        store_slice(to + slice * SLICE, point.high);
#ifdef SPLIT
        store_slice(to + node_count + slice * SLICE, point.low);
#endif
    }
}

// Takes `steps` sub-steps, which may be more than one only if the launch is a single work-item.
kernel void substeps(int first_step, int steps, global Quad* from, global Quad* to, global const real* schedule,
                     global real* nodes, global const real* bonds, global const real* springs,
                     global const int* first_row, int node_count, global const uint* neighbours,
                     global const Tile* tiles, int tile_count, global const int* ghosts, global Quad* workspace, int capacity) {
    global Quad* mine = workspace + get_global_id(0) * (PARTS + 2) * capacity;
    Scratch scratch = {mine, mine + PARTS * capacity, (global real*)(mine + (PARTS + 1) * capacity), capacity};
    for (int step = first_step; step < first_step + steps; step++) {
        for (int t = get_global_id(0); t < tile_count; t += get_global_size(0)) {
            Tile tile = tiles[t];
            for (int part = 0; part < PARTS; part++) {
                fetch_points(tile, from + part * node_count, ghosts, scratch.points + part * capacity);
            }
            sum_forces(tile, scratch, bonds, springs, neighbours, first_row);
            move_points(tile, scratch, nodes, schedule + step * TERM_FIELDS, to, node_count);
        }
        global Quad* swap = from;
        from = to;
        to = swap;
    }
}
