package longeron.view.scene;

import java.util.DoubleSummaryStatistics;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import longeron.model.Bonds;
import longeron.model.Nodes;
import longeron.model.Structure;
import longeron.model.Vec3;

/** What never changes in the look of a structure: its middle, its size, and how thick its parts are drawn. */
public final class Figure {
    /** Of a typical bond, over its length. True tubes are too thin to show a colour. */
    private static final double SLENDERNESS = 0.035;

    private static final double STOUTEST = 0.09;
    private static final int SAMPLES = 1001;

    public final Structure structure;

    /** The origin of body coordinates. */
    public final Vec3 middle;

    /** The sides of the box around the drawing. */
    public final Vec3 sides;

    /** That box's diagonal, and never zero. */
    public final double size;

    public final double typicalLength;
    public final float[] bondRadius;
    public final float[] nodeRadius;

    public Figure(Structure structure) {
        this.structure = structure;
        Nodes nodes = structure.nodes();
        Bonds bonds = structure.bonds();
        double[] ends = new double[6];
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            DoubleSummaryStatistics range = IntStream.range(0, nodes.count())
                    .mapToDouble(node -> nodes.coordinate(node, along))
                    .summaryStatistics();
            ends[axis] = range.getMin();
            ends[3 + axis] = range.getMax();
        }
        sides = Vec3.at(ends, 1).minus(Vec3.at(ends, 0));
        middle = Vec3.at(ends, 0).plus(sides.times(0.5));
        size = sides.isZero() ? 1 : sides.length();
        typicalLength = median(bonds.count(), bonds::restLength, size / 4);
        double typicalArea = median(bonds.count(), bonds::area, 1);
        double typical = Math.min(SLENDERNESS * typicalLength, size / 150);

        bondRadius = new float[bonds.count()];
        nodeRadius = new float[nodes.count()];
        for (int i = 0; i < bonds.count(); i++) {
            double stoutness = bonds.area(i) > 0 ? Math.pow(bonds.area(i) / typicalArea, 0.25) : 1;
            bondRadius[i] = (float)
                    Math.min(typical * stoutness * (bonds.isCable(i) ? 0.5 : 1), STOUTEST * bonds.restLength(i));
            nodeRadius[bonds.a(i)] = Math.max(nodeRadius[bonds.a(i)], 1.5f * bondRadius[i]);
            nodeRadius[bonds.b(i)] = Math.max(nodeRadius[bonds.b(i)], 1.5f * bondRadius[i]);
        }
        for (int i = 0; i < nodes.count(); i++) {
            nodeRadius[i] = nodeRadius[i] > 0 ? nodeRadius[i] : (float) (2 * typical);
        }
    }

    /** Of the positive values in a sample. */
    private static double median(int count, IntToDoubleFunction value, double otherwise) {
        double[] sample = IntStream.range(0, Math.min(count, SAMPLES))
                .mapToDouble(i -> value.applyAsDouble((int) ((long) i * count / Math.min(count, SAMPLES))))
                .filter(each -> each > 0)
                .sorted()
                .toArray();
        return sample.length == 0 ? otherwise : sample[sample.length / 2];
    }

    public int nodeCount() {
        return nodeRadius.length;
    }

    public int bondCount() {
        return bondRadius.length;
    }

    /** A drawn coordinate of a node, in body coordinates. */
    public double drawn(int node, int axis) {
        return structure.nodes().coordinate(node, axis) - middle.get(axis);
    }
}
