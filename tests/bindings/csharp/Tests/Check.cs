using System.Runtime.CompilerServices;

static class Check
{
    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds) throw new Exception($"not true: {what}");
    }

    public static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new Exception($"expected {expected}, but got {actual}");
    }

    public static void Near(double expected, double actual, double within = 1e-3)
    {
        if (!(Math.Abs(expected - actual) <= within)) Equal(expected, actual);
    }

    public static T Throws<T>(Action action, string says = "") where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown) when (thrown.GetType() == typeof(T) && thrown.Message.Contains(says))
        {
            return thrown;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    public static void Refused(Status status, Action action) =>
        Equal(status, Throws<YompException>(action).Status);

    public static void Collect()
    {
        for (int round = 0; round < 3; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    // Gives the action a frame of its own, so that nothing on the stack keeps what it made.
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static T Apart<T>(Func<T> make) => make();
}
