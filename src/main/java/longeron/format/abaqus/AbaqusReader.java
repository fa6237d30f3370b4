package longeron.format.abaqus;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import longeron.format.text.Notes;
import longeron.model.BondDraft;
import longeron.model.InputException;
import longeron.model.Place;
import longeron.model.StructureBuilder;
import longeron.model.Vec3;
import longeron.model.Words;

/** Reads a truss from an input deck of Abaqus or CalculiX. Each step becomes a load case, named by its number. */
public final class AbaqusReader {
    private final Reading reading;
    private final Assembly assembly;
    private final Mesh mesh;
    private final Materials materials;

    private AbaqusReader(List<Card> cards, Reading reading) {
        this.reading = reading;
        assembly = new Assembly(cards, reading);
        mesh = new Mesh(assembly, reading);
        materials = new Materials(assembly, reading);
    }

    /**
     * Fills the builder, which also gets the faults that do not stop the reading.
     *
     * @throws InputException if the deck holds what is not supported, or cannot be followed to its end
     */
    public static void read(Path path, StructureBuilder builder, Notes notes) {
        List<Card> cards = Deck.read(path, builder);
        cards.stream()
                .filter(card -> card.is("HEADING"))
                .findFirst()
                .ifPresent(card -> builder.title(card.firstLine()));
        AbaqusReader reader = new AbaqusReader(cards, new Reading(builder, notes));
        if (reader.mesh.elements.isEmpty()) {
            throw new InputException(
                    new Place(path.toString(), 0),
                    "the deck has no elements. They come from *ELEMENT, and those of a *PART need an *INSTANCE.");
        }
        reader.interpret(new Place(path.toString(), 0));
    }

    private void interpret(Place whole) {
        assembly.each(Set.of("SOLIDSECTION", "SPRING", "MASS"), new Properties(mesh, materials, reading)::read);
        assembly.each(Set.of("TRANSFORM"), entry -> Axes.transform(entry, mesh));
        assembly.each(Set.of("INITIALCONDITIONS"), this::initialConditions);
        addNodes();
        for (Element element : mesh.elements) {
            reading.attempt(() -> addElement(element));
        }
        Cases cases = new Cases(mesh, assembly.root(), reading);
        new History(mesh, cases, reading).read(assembly);
        cases.finish();
        reading.builder.at(whole);
        mesh.nodeNames.eachGroup(mesh::nodeId, reading.builder::nodeGroup);
        mesh.elementNames.eachGroup(
                index -> mesh.elements.get(index).isBond ? mesh.elementId(mesh.elements.get(index)) : null,
                reading.builder::bondGroup);
    }

    private void initialTemperatures(Scope scope, Card card) {
        for (String parameter : List.of("FILE", "USER")) {
            if (card.has(parameter)) {
                throw card.fault("has the parameter " + Words.quote(parameter) + ", which is not supported.");
            }
        }
        card.eachRow(reading, row -> {
            Step.requireOneTemperature(row);
            for (int index : mesh.nodeNames.targets(scope, row.text(0), row.place())) {
                mesh.nodes.get(index).initialTemperature = row.number(1, 0);
            }
        });
    }

    private void initialConditions(Assembly.Entry entry) {
        Card card = entry.card();
        String type = Row.word(card.value("TYPE"));
        if (type.equals("TEMPERATURE")) {
            initialTemperatures(entry.scope(), card);
            return;
        } else if (!type.equals("VELOCITY")) {
            throw card.fault("of TYPE=" + Words.quote(card.value("TYPE")) + " are not supported.");
        }
        card.eachRow(reading, row -> {
            row.atMost(3);
            int axis = row.whole(1) - 1;
            double speed = row.number(2, 0);
            if (axis < 0 || axis > 2) {
                reading.notes.skipped("initial rates of rotation");
                return;
            }
            // These are in the global axes, whatever *TRANSFORM the node has.
            for (int index : mesh.nodeNames.targets(entry.scope(), row.text(0), row.place())) {
                Node node = mesh.nodes.get(index);
                Vec3 along = Vec3.axis(axis);
                node.velocity = node.velocity
                        .minus(along.times(node.velocity.get(axis)))
                        .plus(along.times(speed));
            }
        });
    }

    private void addNodes() {
        // A node that only plane bars meet has no freedom in z.
        BitSet plane = nodesOf(Element.Type.PLANE_BAR);
        plane.andNot(nodesOf(Element.Type.BAR));
        for (int index = 0; index < mesh.nodes.size(); index++) {
            Node node = mesh.nodes.get(index);
            reading.builder
                    .at(node.place)
                    .node(mesh.nodeId(index), node.position == null ? Vec3.ZERO : node.position)
                    .mass(node.mass)
                    .velocity(node.velocity)
                    .fix(plane.get(index) ? "z" : "");
        }
    }

    private BitSet nodesOf(Element.Type type) {
        BitSet nodes = new BitSet();
        for (Element element : mesh.elements) {
            if (element.type == type && element.isSound()) {
                nodes.set(element.a);
                nodes.set(element.b);
            }
        }
        return nodes;
    }

    private void addElement(Element element) {
        if (element.type == Element.Type.MASS && element.property == null) {
            throw new InputException(element.place, "element " + element.label + " has no *MASS.");
        }
        boolean faultySection = element.property != null && element.section.isEmpty();
        if (element.type.nodeCount() == 1 || !element.isSound() || faultySection) {
            return;
        }
        Vec3 span = mesh.span(element);
        if (element.type == Element.Type.PLANE_BAR && Math.abs(span.z()) > 1e-9 * span.length()) {
            throw new InputException(
                    element.place, "element " + element.label + " is a T2D2, but its ends differ in z.");
        }
        BondDraft bond = reading.builder
                .at(element.place)
                .bond(mesh.nodeId(element.a), mesh.nodeId(element.b))
                .id(mesh.elementId(element));
        element.isBond = true;
        // One with no section may still get its properties from the command line.
        if (!element.section.isEmpty()) {
            bond.section(element.section);
        }
        if (element.cable) {
            bond.cable();
        }
    }
}
