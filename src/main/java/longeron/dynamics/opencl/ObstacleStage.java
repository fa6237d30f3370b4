package longeron.dynamics.opencl;

import java.util.List;
import longeron.dynamics.Frame;
import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Bodies;
import longeron.model.Obstacle;
import longeron.model.Touch;
import longeron.model.Vec3;

/** Feeds and launches kernels/obstacles.cl. */
final class ObstacleStage implements Stage {
    private static final int OBSTACLE_FIELDS = 7;
    private static final int VISITOR_FIELDS = 5;
    private static final int DISTANCE_FIELDS = 4;
    private static final int PLACES_PER_CHUNK = 4096;

    private final Context context;
    private final Records records;
    private final Mechanics mechanics;
    private final List<Obstacle> obstacles;
    private final int fields;
    private final Buffer visitors;
    private final Kernel kernel;

    ObstacleStage(Context context, Records records, Mechanics mechanics) {
        this.context = context;
        this.records = records;
        this.mechanics = mechanics;
        Bodies bodies = mechanics.structure().bodies();
        obstacles = bodies.obstacles();
        fields = VISITOR_FIELDS + DISTANCE_FIELDS * obstacles.size();
        Buffer table =
                context.buffer((long) OBSTACLE_FIELDS * obstacles.size(), records.variant.wide, Buffer.Access.DISCARD);
        visitors = context.buffer((long) fields * mechanics.nodeCount(), records.variant.wide, Buffer.Access.KEEP);
        context.map(table, visitors);
        for (int i = 0; i < obstacles.size(); i++) {
            Obstacle obstacle = obstacles.get(i);
            table.put(OBSTACLE_FIELDS * i, 1, obstacle.normal());
            table.put(
                    OBSTACLE_FIELDS * i + 3,
                    1,
                    new Vec3(
                            obstacle.radius(),
                            obstacle.touch().friction(),
                            obstacle.touch().restitution()));
            table.put(OBSTACLE_FIELDS * i + 6, obstacle.stick() ? 1 : 0);
        }
        for (int place = 0; place < mechanics.nodeCount(); place++) {
            Touch touch = bodies.of(records.layout.nodeAt[place])
                    .map(part -> part.body().touch())
                    .orElse(new Touch(-1, 0));
            visitors.put(fields * place + 3, touch.friction());
            visitors.put(fields * place + 4, touch.restitution());
        }
        kernel = context.kernels(source(records.variant), "avoid_obstacles").get(0);
        kernel.set(
                2,
                records.nodes.pointCount,
                records.nodes.records,
                records.schedule.terms,
                mechanics.nodeCount(),
                obstacles.size(),
                table,
                visitors);
    }

    static String source(Variant variant) {
        return Stage.source(variant, "", "impact", "obstacles");
    }

    @Override
    public double prepare(State state, Frame frame, int steps) {
        context.map(visitors);
        return Chunks.sum(mechanics.nodeCount(), PLACES_PER_CHUNK, (from, to) -> {
            for (int place = from; place < to; place++) {
                int node = records.layout.nodeAt[place];
                visitors.put(
                        fields * place,
                        1,
                        mechanics.place(node, state.displacement).minus(frame.centre()));
                for (int i = 0; i < obstacles.size(); i++) {
                    Obstacle obstacle = obstacles.get(i);
                    Vec3 offset = records.variant.plain
                            ? obstacle.point().times(-1)
                            : mechanics.stages().contacts.offset(node, obstacle, state);
                    int at = fields * place + VISITOR_FIELDS + DISTANCE_FIELDS * i;
                    visitors.put(at, 1, offset);
                    visitors.put(
                            at + 3,
                            obstacle.gap(offset) * (obstacle.isSphere() ? offset.length() + obstacle.radius() : 1));
                }
            }
            return 0;
        });
    }

    @Override
    public void launch(int step) {
        kernel.set(0, records.nodes.current(), step);
        Stage.launchOver(kernel, mechanics.nodeCount());
    }
}
