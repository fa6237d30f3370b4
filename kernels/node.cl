// One leapfrog step of a node in the moving, turning frame; longeron.dynamics.Frame derives it.
// Velocity is held as the move per step, d = w·dt, and the mobility is dt²/m.

INLINE Point integrate(global real* node, global const real* terms, Point point, Vec force) {
    bool turning = terms[TERM_TURNING] != 0;
#ifdef NODE_LOAD
    force = plus(force, transform(terms + TERM_TO_FRAME, get_vec(node, NODE_LOAD)));
#endif
    Vec kick = plus(times(force, get(node, NODE_MOBILITY)), uniform_vec(terms + TERM_FALL));
    if (turning) kick = plus(kick, get_vec(node, NODE_CENTRIFUGAL));
#ifdef NODE_WHOLE
    // The projection onto the free directions, as in longeron.model.Freedom.
    Lanes whole = get(node, NODE_WHOLE);
    Vec axis = get_vec(node, NODE_AXIS);
    kick = plus(times(kick, whole), times(axis, (1 - 2 * whole) * inner(axis, kick)));
#endif

    Vec move = plus(get_vec(node, NODE_MOVE), kick);
    Vec shift = move;
    if (turning) {
        // d ← R⁻¹d and u ← R⁻¹(u + d). With R⁻¹ = I + Q, only the small changes are rounded.
        move = plus(move, transform(terms + TERM_TURN, move));
        shift = plus(move, transform(terms + TERM_TURN, point.high));
    }
    put_vec(node, NODE_MOVE, move);
    return moved(point, shift);
}
