package longeron.format;

import java.util.List;
import longeron.format.text.Cell;
import longeron.model.Draft;
import longeron.model.NodeDraft;
import longeron.model.StructureBuilder;

/** The columns of a node. */
final class NodeRows extends Rows {
    private final Cell id = nameColumn("id");
    private final Column x = valueColumn("x");
    private final Column y = valueColumn("y");
    private final Column z = valueColumn("z");
    private final Column mass = valueColumn("mass");
    private final Column fix = valueColumn("fix");
    private final Column vx = valueColumn("vx");
    private final Column vy = valueColumn("vy");
    private final Column vz = valueColumn("vz");
    private final Column fx = valueColumn("fx");
    private final Column fy = valueColumn("fy");
    private final Column fz = valueColumn("fz");

    NodeRows(StructureBuilder builder) {
        super("node", builder);
    }

    @Override
    List<String> requiredKeys() {
        return List.of();
    }

    @Override
    Draft build() {
        NodeDraft node = builder.node(id);
        return node.position(orZero(x, node), orZero(y, node), orZero(z, node))
                .mass(orZero(mass, node))
                .fix(fix.cell())
                .velocity(orZero(vx, node), orZero(vy, node), orZero(vz, node))
                .force(orZero(fx, node), orZero(fy, node), orZero(fz, node));
    }

    private static double orZero(Column column, Draft node) {
        double number = number(column, node);
        return Double.isNaN(number) ? 0 : number;
    }
}
