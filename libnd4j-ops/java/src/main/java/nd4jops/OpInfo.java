package nd4jops;

import java.util.List;
import java.util.Optional;

/**
 * What an op declares.
 *
 * @param signature its inputs and outputs, such as "x, paddings, [value] -&gt; y"
 */
public record OpInfo(String name, String summary, String signature, List<Argument> arguments) {
  /** What an argument holds, in the order of the C API's numbers. */
  public enum Kind {
    INTEGER,
    LIST,
    REAL,
    BOOLEAN,
    CHOICE;

    int number() {
      return ordinal() + 1;
    }
  }

  /**
   * A named argument.
   *
   * @param values what it accepts, such as "an integer, 1 or more"
   * @param fallback its default; empty if it is required
   */
  public record Argument(String name, Kind kind, String values, Optional<String> fallback, String help) {
    static Argument read(Reply reply) {
      return new Argument(reply.text(), Kind.values()[reply.count() - 1], reply.text(),
          reply.integer() == 0 ? Optional.empty() : Optional.of(reply.text()), reply.text());
    }
  }
}
