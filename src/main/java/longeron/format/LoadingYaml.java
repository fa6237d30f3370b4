package longeron.format;

import java.util.List;
import java.util.Objects;
import longeron.model.Load;
import longeron.model.Place;
import longeron.model.StructureBuilder;
import longeron.model.Support;
import longeron.model.Vec3;

/** Reads the entries of {@code supports} and {@code loads}. Their shape is checked here, their sense by the builder. */
final class LoadingYaml {
    private static final List<String> SUPPORT_KEYS = List.of("nodes", "box", "fix", "move", "axes", "case");
    private static final List<String> LOAD_KEYS = List.of("nodes", "force", "acceleration", "case");

    private final String file;
    private final StructureBuilder builder;

    LoadingYaml(String file, StructureBuilder builder) {
        this.file = file;
        this.builder = builder;
    }

    void support(Yaml item) {
        Fields fields = open("the support", item, SUPPORT_KEYS);
        List<Vec3> corners = fields.vectors("box", 2, "two corners");
        Support support = new Support(
                fields.ids("nodes"),
                corners == null ? null : new Support.Box(corners.get(0), corners.get(1)),
                Objects.requireNonNullElse(fields.text("fix"), ""),
                fields.vector("move"),
                Objects.requireNonNullElse(fields.vectors("axes", 3, "three directions"), Support.GLOBAL_AXES),
                caseName(fields));
        if (fields.isSound()) {
            builder.support(support);
        }
    }

    void load(Yaml item) {
        Fields fields = open("the load", item, LOAD_KEYS);
        List<String> nodes = fields.ids("nodes");
        Vec3 force = fields.vector("force");
        Vec3 acceleration = fields.vector("acceleration");
        String caseName = caseName(fields);
        if (!fields.isSound()) {
            return;
        }
        if (force != null && acceleration == null) {
            builder.load(new Load.Force(nodes, force, caseName));
        } else if (force == null && acceleration != null && !fields.has("nodes")) {
            builder.load(new Load.Acceleration(acceleration, caseName));
        } else {
            fields.reject("needs either nodes and force, or acceleration alone.");
        }
    }

    private Fields open(String owner, Yaml item, List<String> keys) {
        Place place = new Place(file, item.line());
        builder.at(place);
        return new Fields(owner, place, item, keys, builder.faults());
    }

    private static String caseName(Fields fields) {
        return Objects.requireNonNullElse(fields.text("case"), "");
    }
}
