package nd4jops;

/** A failure of the library. The subclass says which kind, and the message what was needed and what came. */
public abstract sealed class Nd4jException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private Nd4jException(String message) {
    super(message);
  }

  /** From a status of the C API. */
  static Nd4jException of(int status, String message) {
    return switch (status) {
      case 1 -> new BadArgument(message);
      case 2 -> new BadShape(message);
      case 3 -> new BadType(message);
      case 4 -> new UnknownName(message);
      case 5 -> new Unsupported(message);
      case 6 -> new BadFile(message);
      case 7 -> new Io(message);
      case 8 -> new OutOfMemory(message);
      case 9 -> new MissingData(message);
      case 10 -> new DeviceFailed(message);
      default -> new OpFailed(message);
    };
  }

  /** An argument is missing, out of range or otherwise wrong. */
  public static final class BadArgument extends Nd4jException {
    private static final long serialVersionUID = 1;

    BadArgument(String message) {
      super(message);
    }
  }

  /** A shape does not fit. */
  public static final class BadShape extends Nd4jException {
    private static final long serialVersionUID = 1;

    BadShape(String message) {
      super(message);
    }
  }

  /** An element type is not accepted. */
  public static final class BadType extends Nd4jException {
    private static final long serialVersionUID = 1;

    BadType(String message) {
      super(message);
    }
  }

  /** No op, argument or variable has this name. */
  public static final class UnknownName extends Nd4jException {
    private static final long serialVersionUID = 1;

    UnknownName(String message) {
      super(message);
    }
  }

  /** Valid input that the library does not handle. */
  public static final class Unsupported extends Nd4jException {
    private static final long serialVersionUID = 1;

    Unsupported(String message) {
      super(message);
    }
  }

  /** A file is damaged or foreign. */
  public static final class BadFile extends Nd4jException {
    private static final long serialVersionUID = 1;

    BadFile(String message) {
      super(message);
    }
  }

  /** A file cannot be read or written. */
  public static final class Io extends Nd4jException {
    private static final long serialVersionUID = 1;

    Io(String message) {
      super(message);
    }
  }

  /** Native memory ran out, or a model's limit was reached. */
  public static final class OutOfMemory extends Nd4jException {
    private static final long serialVersionUID = 1;

    OutOfMemory(String message) {
      super(message);
    }
  }

  /** The values of an array that has only a shape were needed. */
  public static final class MissingData extends Nd4jException {
    private static final long serialVersionUID = 1;

    MissingData(String message) {
      super(message);
    }
  }

  /** A device is absent or has failed. */
  public static final class DeviceFailed extends Nd4jException {
    private static final long serialVersionUID = 1;

    DeviceFailed(String message) {
      super(message);
    }
  }

  /** An op failed in a way of its own. */
  public static final class OpFailed extends Nd4jException {
    private static final long serialVersionUID = 1;

    OpFailed(String message) {
      super(message);
    }
  }
}
