# A front for CMake. Each target first installs the Debian packages that it lacks.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=

MAKEFLAGS += --no-print-directory
configure = cmake -S . -B $(BUILD) --log-level=WARNING -DYOMP_TESTS=OFF -DYOMP_BENCH=OFF $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) -j $(JOBS)

.PHONY: all demo test test-bindings test-platforms fuzz coverage abi abi-record generate bench lint format install clean
.NOTPARALLEL:

all:
	@scripts/require build view
	@$(configure)
	@$(compile)

demo: all
	$(BUILD)/yomp run examples/levels/siege.tmx --svg $(BUILD)/siege.svg

# ONLY=crowd runs the tests whose names match.
test:
	@scripts/require build view test
	@$(configure) -DYOMP_TESTS=ON
	@$(compile)
	cd $(BUILD) && ctest -j $(JOBS) --output-on-failure --no-tests=error -R '$(or $(ONLY),.)'

# Builds each package, installs it outside the checkout, and tries it. ONLY=lua takes one language.
test-bindings:
	@set -e; for run in tests/bindings/$(or $(ONLY),*)/run; do echo "== $$run"; $$run; done

# Other compilers, processors and systems must give the same bits. ONLY names some of them.
test-platforms:
	@scripts/platforms $(ONLY)

fuzz:
	@scripts/fuzz $(ONLY)

coverage:
	@scripts/coverage

abi:
	@scripts/abi

abi-record:
	@scripts/abi --renew

# The raw bindings and the reference, from the headers.
generate:
	@scripts/generate

# ONLY=flow runs one benchmark.
bench:
	@scripts/require build bench
	@$(configure) -DYOMP_BENCH=ON
	@$(compile) --target yomp_bench
	$(BUILD)/bench/yomp_bench --json $(BUILD)/bench.json $(ONLY)
	@set -e; $(if $(ONLY),,for run in $(wildcard bench/bindings/*/run); do $$run; done)

lint:
	@scripts/require build view test bench lint generate python lua csharp
	@JOBS=$(JOBS) scripts/lint $(BUILD)/lint

format:
	@scripts/require lint csharp
	@scripts/lint --format

install: all
	DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(PREFIX)'

clean:
	rm -rf $(BUILD)
