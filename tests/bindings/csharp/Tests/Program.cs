// usage: Tests [hashes | load | load-level]
// With no argument, runs every public static method of the classes whose names end in "Tests".
using System.Reflection;

switch (args.FirstOrDefault())
{
    case "hashes":
        Reference.PlayAll();
        return 0;
    case "load" or "load-level":
        // A second try must fail as clearly as the first.
        for (int attempt = 0; attempt < 2; attempt++)
        {
            Action use = args[0] == "load" ? () => new World(1, 1) : () => Level.Load("any.tmx");
            Console.WriteLine(Throws<YompLoadException>(use).Message);
        }
        return 0;
}

const BindingFlags Own = BindingFlags.Public | BindingFlags.Static;
MethodInfo[] tests = typeof(Check).Assembly.GetTypes()
    .Where(type => type.Name.EndsWith("Tests")).SelectMany(type => type.GetMethods(Own)).ToArray();
int failures = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException failure)
    {
        failures++;
        Console.WriteLine($"FAILED {test.DeclaringType}.{test.Name}: {failure.InnerException}");
    }
}
Console.WriteLine($"{tests.Length - failures} of {tests.Length} C# tests passed");
return failures == 0 && tests.Length > 0 ? 0 : 1;
