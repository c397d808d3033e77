# A front for CMake. Each target first installs the Debian packages that it lacks.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=

MAKEFLAGS += --no-print-directory
configure = cmake -S . -B $(BUILD) --log-level=WARNING -DYOMP_TESTS=OFF -DYOMP_BENCH=OFF $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) -j $(JOBS)

.PHONY: all demo test bench lint format install clean
.NOTPARALLEL:

all:
	@scripts/require build
	@$(configure)
	@$(compile)

demo: all
	$(BUILD)/yomp run examples/levels/siege.tmx --svg $(BUILD)/siege.svg

# ONLY=crowd runs the tests whose names match.
test:
	@scripts/require build test
	@$(configure) -DYOMP_TESTS=ON
	@$(compile)
	cd $(BUILD) && ctest -j $(JOBS) --output-on-failure --no-tests=error -R '$(or $(ONLY),.)'

# ONLY=flow runs one benchmark.
bench:
	@scripts/require build bench
	@$(configure) -DYOMP_BENCH=ON
	@$(compile) --target yomp_bench
	$(BUILD)/bench/yomp_bench --json $(BUILD)/bench.json $(ONLY)

lint:
	@scripts/require build test bench lint
	@JOBS=$(JOBS) scripts/lint $(BUILD)/lint

format:
	@scripts/require lint
	@scripts/lint --format

install: all
	DESTDIR='$(DESTDIR)' cmake --install $(BUILD) --prefix '$(PREFIX)'

clean:
	rm -rf $(BUILD)
