package longeron;

import java.util.Random;
import java.util.function.BiConsumer;
import longeron.model.NodeDraft;
import longeron.model.StructureBuilder;
import longeron.model.Vec3;

/** Structures that many tests use. Nodes are numbered from 0, and a callback may add to each. */
public final class Samples {
    public static final double YOUNG = 70e9;
    public static final double DENSITY = 2700;
    public static final double AREA = 1e-4;

    private Samples() {}

    /** A builder that knows the aluminium section "tube". */
    public static StructureBuilder alloy() {
        return new StructureBuilder().material("alloy", YOUNG, DENSITY).section("tube", "alloy", AREA);
    }

    /** A mass "tip" on a spring of length 1, which slides along x. */
    public static StructureBuilder oscillator(double stiffness, double mass, double force) {
        StructureBuilder builder = new StructureBuilder().spring("spring", stiffness);
        builder.node("wall", 0, 0, 0).fix("xyz");
        builder.node("tip", 1, 0, 0).mass(mass).fix("yz").force(new Vec3(force, 0, 0));
        builder.bond("wall", "tip").section("spring");
        return builder;
    }

    /** A triangular boom of 1 m bays along x. */
    public static StructureBuilder boom(int bays, Vec3 start, BiConsumer<Integer, NodeDraft> each) {
        StructureBuilder builder = alloy();
        for (int i = 0; i < 3 * (bays + 1); i++) {
            int frame = i / 3;
            double corner = 2 * Math.PI * i / 3;
            each.accept(
                    i,
                    builder.node("" + i, start.plus(new Vec3(frame, 0.6 * Math.cos(corner), 0.6 * Math.sin(corner)))));
        }
        return girder(builder, bays + 1, false);
    }

    /** A triangular girder bent into a ring about z. */
    public static StructureBuilder ring(int bays, double radius, double tube, BiConsumer<Integer, NodeDraft> each) {
        StructureBuilder builder = alloy();
        for (int i = 0; i < 3 * bays; i++) {
            int frame = i / 3;
            double around = 2 * Math.PI * frame / bays;
            double corner = 2 * Math.PI * (i % 3) / 3;
            double r = radius + tube * Math.cos(corner);
            each.accept(i, builder.node("" + i, r * Math.cos(around), r * Math.sin(around), tube * Math.sin(corner)));
        }
        return girder(builder, bays, true);
    }

    private static StructureBuilder girder(StructureBuilder builder, int frames, boolean closed) {
        for (int i = 0; i < 3 * frames; i++) {
            int beside = i / 3 * 3 + (i + 1) % 3;
            tube(builder, i, beside);
            if (closed || i / 3 < frames - 1) {
                tube(builder, i, (i + 3) % (3 * frames));
                tube(builder, i, (beside + 3) % (3 * frames));
            }
        }
        return builder;
    }

    /** A rigid, jittered cubic lattice with so many points a side, and with unequal numbers of bonds at its nodes. */
    public static StructureBuilder foam(int side, long seed, BiConsumer<Integer, NodeDraft> each) {
        Random random = new Random(seed);
        StructureBuilder builder = alloy();
        for (int i = 0; i < side * side * side; i++) {
            int x = i % side;
            int y = i / side % side;
            int z = i / (side * side);
            each.accept(i, builder.node("" + i, new Vec3(x, y, z).plus(gaussian(random, 0.1))));
            for (int step = 1; step < 8; step++) {
                int dx = step & 1;
                int dy = step >> 1 & 1;
                int dz = step >> 2;
                if (x >= dx && y >= dy && z >= dz && (step < 7 || random.nextBoolean())) {
                    tube(builder, i, i - dx - side * (dy + side * dz));
                }
            }
        }
        return builder;
    }

    public static Vec3 gaussian(Random random, double size) {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(size);
    }

    public static void tube(StructureBuilder builder, int a, int b) {
        builder.bond("" + a, "" + b).section("tube");
    }
}
