package longeron.cli;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import longeron.cli.console.Console;
import longeron.cli.console.Terminal;
import longeron.fault.DeviceException;
import longeron.fault.InputException;
import longeron.fault.Messages;
import longeron.fault.NoAnswerException;
import longeron.fault.Option;
import longeron.fault.StorageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It turns each kind of failure into a message and an exit status. */
@Command(
        name = "longeron",
        description = "A truss engine that keeps bond forces right far from the origin, at the speed of float.",
        abbreviateSynopsis = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpWidth = 100,
        footer = "%nExit status: 0 done; 1 out of memory or disk; 2 bad input or options; 3 no answer;"
                + "%n4 the device, the display or Spark is missing.")
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            SolveCommand.class,
            BuckleCommand.class,
            ModesCommand.class,
            LoseCommand.class,
            ToleranceCommand.class,
            ReportCommand.class,
            CheckCommand.class,
            ConvertCommand.class,
            GenerateCommand.class,
            ViewCommand.class,
            BenchCommand.class,
            DevicesCommand.class);

    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;
    private static final int NO_ANSWER = 3;
    private static final int NO_DEVICE = 4;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 200,
            description = "Show this help and exit.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT,
            order = 201,
            description = "Show the version and exit.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        // No option takes a date or a database, and loading their classes would slow every command.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.exit(execute(
                new PrintWriter(System.out, true, Console.CHARSET),
                new PrintWriter(System.err, true, Console.CHARSET),
                arguments));
    }

    static int execute(PrintWriter rawOut, PrintWriter rawErr, String... arguments) {
        PrintWriter out = new Terminal(rawOut);
        PrintWriter err = new Terminal(rawErr);
        if (arguments.length == 0) {
            commandLine().usage(err, Help.Ansi.OFF);
            return BAD_INPUT;
        }
        try {
            return commandLine(arguments)
                    .setOut(out)
                    .setErr(err)
                    .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionStrategy(Main::runCommand)
                    .setParameterExceptionHandler((problem, all) -> misuse(problem, err))
                    .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, err))
                    .execute(arguments);
        } catch (OutOfMemoryError e) {
            err.println("Out of memory, with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Allow more with LONGERON_OPTS=-Xmx16g, for example, or with java -Xmx16g -jar.");
            return FAILED;
        }
    }

    /** Reading a command's options is slow, so where the arguments name a command, the others are left out. */
    static CommandLine commandLine(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine line = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line;
    }

    private static int runCommand(ParseResult parsed) {
        String command =
                parsed.hasSubcommand() ? parsed.subcommand().commandSpec().name() : "";
        return Option.spelledFor(command, () -> new RunLast().execute(parsed));
    }

    private static int misuse(ParameterException problem, PrintWriter err) {
        err.println(Messages.printable(String.valueOf(problem.getMessage())));
        UnmatchedArgumentException.printSuggestions(problem, err);
        err.println("See `" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
        return BAD_INPUT;
    }

    private static int fail(Exception failure, PrintWriter err) throws Exception {
        int status;
        if (failure instanceof InputException) {
            status = BAD_INPUT;
        } else if (failure instanceof NoAnswerException) {
            status = NO_ANSWER;
        } else if (failure instanceof DeviceException) {
            status = NO_DEVICE;
        } else if (failure instanceof StorageException || failure instanceof UncheckedIOException) {
            status = FAILED;
        } else {
            throw failure; // Our own fault, and its stack trace is the bug report.
        }
        err.println(failure.getMessage());
        return status;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"Longeron " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
