package longeron.format;

import java.util.List;
import java.util.function.ObjDoubleConsumer;
import longeron.format.text.Cell;
import longeron.model.BondDraft;
import longeron.model.Draft;
import longeron.model.StructureBuilder;
import longeron.model.Words;

/** The columns of a bond. */
final class BondRows extends Rows {
    private final Cell id = nameColumn("id");
    private final Cell a = nameColumn("a");
    private final Cell b = nameColumn("b");
    private final Cell section = nameColumn("section");
    private final Column kind = valueColumn("kind");
    private final Column restLength = valueColumn("rest_length");
    private final Column young = valueColumn("young");
    private final Column area = valueColumn("area");
    private final Column density = valueColumn("density");

    BondRows(StructureBuilder builder) {
        super("bond", builder);
    }

    @Override
    List<String> requiredKeys() {
        return List.of("a", "b");
    }

    @Override
    Draft build() {
        BondDraft bond = builder.bond(a, b).id(id);
        if (!section.isEmpty()) {
            bond.section(section);
        }
        if ("cable".contentEquals(kind.cell())) {
            bond.cable();
        } else if (!kind.cell().isEmpty() && !"bar".contentEquals(kind.cell())) {
            bond.reject("has kind " + Words.quote(kind.cell()) + ", which must be bar or cable.");
        }
        setIfGiven(bond, restLength, BondDraft::restLength);
        setIfGiven(bond, young, BondDraft::young);
        setIfGiven(bond, area, BondDraft::area);
        setIfGiven(bond, density, BondDraft::density);
        return bond;
    }

    private static void setIfGiven(BondDraft bond, Column column, ObjDoubleConsumer<BondDraft> setter) {
        double number = number(column, bond);
        if (!Double.isNaN(number)) {
            setter.accept(bond, number);
        }
    }
}
