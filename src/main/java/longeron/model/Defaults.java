package longeron.model;

import org.jspecify.annotations.Nullable;

/** Properties for the bonds that the input gives none. Null supplies nothing. */
public record Defaults(
        @Nullable Double young,
        @Nullable Double area,
        @Nullable Double density) {
    public static final Defaults NONE = new Defaults(null, null, null);
}
