package longeron.dynamics.opencl;

import java.util.Arrays;
import java.util.stream.IntStream;
import longeron.dynamics.BondLaw;
import longeron.dynamics.Frame;
import longeron.dynamics.Links;
import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Bonds;
import longeron.model.Vec3;

/** Feeds and launches kernels/links.cl. */
final class LinkStage implements Stage {
    private static final int LINK_FIELDS = 6;

    /** Up to this many links, one work-group takes all passes, and saves a launch for each. */
    private static final int LONE_LINKS = 8000;

    private static final int GPU_GROUP = 256;

    private final Context context;
    private final Records records;
    private final Mechanics mechanics;
    private final Links links;
    private final Buffer buffer;
    private final Kernel kernel;
    private final int colours;

    LinkStage(Context context, Records records, Mechanics mechanics) {
        this.context = context;
        this.records = records;
        this.mechanics = mechanics;
        links = mechanics.stages().links;
        colours = links.colourStarts.length - 1;
        Bonds bonds = mechanics.structure().bonds();
        int[] placeOf = records.layout.placeOf();
        int[] ends = Arrays.stream(links.order)
                .flatMap(bond -> IntStream.of(placeOf[bonds.a(bond)], placeOf[bonds.b(bond)]))
                .toArray();
        buffer = context.buffer((long) LINK_FIELDS * links.order.length, records.variant.wide, Buffer.Access.DISCARD);
        kernel = context.kernels(source(records.variant), "relax").get(0);
        kernel.set(
                3,
                records.nodes.pointCount,
                records.nodes.records,
                colours,
                context.buffer(links.colourStarts),
                context.buffer(ends),
                buffer);
    }

    static String source(Variant variant) {
        return Stage.source(variant, "", "links");
    }

    @Override
    public double prepare(State state, Frame frame, int steps) {
        BondLaw law = mechanics.law();
        context.map(buffer);
        for (int i = 0; i < links.order.length; i++) {
            int bond = links.order[i];
            double rest = law.freeLength(bond, state);
            Vec3 span = records.variant.plain ? Vec3.ZERO : law.span(bond, state);
            buffer.put(LINK_FIELDS * i, 1, span);
            buffer.put(LINK_FIELDS * i + 3, span.dot(span) - rest * rest);
            buffer.put(LINK_FIELDS * i + 4, rest);
            buffer.put(LINK_FIELDS * i + 5, state.isLost(bond) ? 0 : links.iterations[i]);
        }
        return 0;
    }

    @Override
    public void launch(int step) {
        int passes = colours * links.mostIterations;
        if (links.order.length <= LONE_LINKS) {
            kernel.set(0, records.nodes.current(), 0, passes);
            kernel.launch(1, records.variant.shape.tiled() ? 1 : Math.min(GPU_GROUP, kernel.largestGroup()));
            return;
        }
        for (int pass = 0; pass < passes; pass++) {
            kernel.set(0, records.nodes.current(), pass, pass + 1);
            Stage.launchOver(kernel, links.colourStarts[pass % colours + 1] - links.colourStarts[pass % colours]);
        }
    }
}
