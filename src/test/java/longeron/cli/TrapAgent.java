package longeron.cli;

/** A Java agent that, as its process ends, counts the exceptions that the JVM raises through signals. */
public final class TrapAgent {
    private TrapAgent() {}

    public static void premain(String arguments) {
        Runtime.getRuntime().addShutdownHook(new Thread(TrapAgent::count));
    }

    private static void count() {
        int divisions = 0;
        int nulls = 0;
        long sum = 0;
        for (int i = 0; i < 200_000; i++) {
            try {
                sum += 7 / (i % 1000);
            } catch (ArithmeticException expected) {
                divisions++;
            }
            try {
                sum += length(i % 1000 == 0 ? null : "text");
            } catch (NullPointerException expected) {
                nulls++;
            }
        }
        System.out.println("caught " + divisions + " divisions and " + nulls + " nulls, summing " + sum);
    }

    private static int length(String text) {
        return text.length();
    }
}
