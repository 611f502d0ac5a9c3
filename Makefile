# Debian packages that building needs, and those that the tests and checks need as well.
BUILD_PACKAGES := pkg-config libpng-dev zlib1g-dev libyaml-dev libjpeg-dev libpango1.0-dev \
	libgif-dev libwebp-dev fonts-roboto-unhinted fonts-dejavu-core
TEST_PACKAGES := binutils qemu-user ffmpeg chromium parallel valgrind zsh fish \
	python3-pil python3-jsonschema python3-yaml

FLIPBOOK := .build/release/flipbook
SWIFT_FLAGS := -Xswiftc -warnings-as-errors
DOCS_SCENES := $(patsubst %,Scenes/%.yaml,checkmark basics completion finish-actions forwarder pop)

.PHONY: build demo test unit-tests check-baseline docs check-docs bench lint format build-packages test-packages clean

build: build-packages
	swift build -c release --product flipbook $(SWIFT_FLAGS)

demo: build
	$(FLIPBOOK) render Scenes/checkmark.yaml -o .build/demo
	@echo "The frames are in $(CURDIR)/.build/demo"

test: check-baseline unit-tests check-docs

unit-tests: test-packages
	swift test $(SWIFT_FLAGS)

# Proves that a processor without AVX2 never runs code that was built for one.
check-baseline: build test-packages
	swift build --build-tests $(SWIFT_FLAGS)
	Scripts/check-baseline .build/release .build/debug

docs: build
	$(FLIPBOOK) docs $(DOCS_SCENES) -o docs/assets --quiet
	$(FLIPBOOK) filmstrip Scenes/toggle.yaml -o docs/assets/toggle-filmstrip.png --quiet
	$(FLIPBOOK) schema --markdown > docs/properties.md

check-docs: build
	$(FLIPBOOK) docs $(DOCS_SCENES) -o docs/assets --check

bench: build
	Benchmarks/run --flipbook $(FLIPBOOK)
	Benchmarks/run extras --flipbook $(FLIPBOOK)

lint:
	swift format lint --strict --recursive --parallel Package.swift Sources Tests
	Benchmarks/lint

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests

build-packages:
	@Scripts/install-packages $(BUILD_PACKAGES)

test-packages:
	@Scripts/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)

clean:
	rm -rf .build
