# shellcheck shell=bash
# The C# package. Later SDKs fetch .NET Standard's reference pack, which 8 carries.
program python3 python3
conda_program dotnet dotnet-sdk 8.0
