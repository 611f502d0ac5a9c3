# The packages that building needs, and those that the tests and checks need as well. Debian and Ubuntu 24.04 have the
# same names for all but the browser.
CHROMIUM := $(if $(shell grep -x ID=ubuntu /etc/os-release),chromium-browser,chromium)
BUILD_PACKAGES := pkg-config libpng-dev zlib1g-dev libyaml-dev libjpeg-dev libpango1.0-dev libgif-dev libwebp-dev \
	liblcms2-dev libexpat1-dev libminizip-dev libicu-dev fonts-roboto-unhinted fonts-dejavu-core fonts-liberation \
	fonts-noto-color-emoji fonts-quicksand fonts-material-design-icons-iconfont python3-pygments
TEST_PACKAGES := binutils git qemu-user ffmpeg $(CHROMIUM) patchelf parallel time valgrind zsh fish \
	fonts-dejavu-extra fonts-wqy-microhei python3 python3-brotli python3-fonttools python3-pil python3-png python3-jsonschema python3-yaml python3-kiwisolver \
	poppler-utils graphviz

PREFIX ?= /usr/local
DIST ?= .build
FUZZ_FLAGS ?= -max_total_time=120

FLIPBOOK := .build/release/flipbook
# CI makes warnings errors with this. With none, `make` and a plain `swift test` share their work.
SWIFT_FLAGS ?=
# The checks look into the build folder, and Swift Build cannot link Swift's libraries statically.
SWIFT_BUILD := swift build --build-system native
# With Swift's libraries inside it, the command starts sooner and runs where there is no toolchain. The default
# linker would warn of a function that Foundation uses.
RELEASE_FLAGS := --static-swift-stdlib -Xswiftc -use-ld=lld $(SWIFT_FLAGS)
# The programs of releases are never edited, so a later formatter has no say in them.
SWIFT_FILES := Package.swift $(wildcard Benchmarks/*.swift) Plugins Sources $(filter-out Tests/Released Tests/CheckedKernels Tests/Plugin,$(wildcard Tests/*)) \
	Tests/CheckedKernels/Portable/Joined/Probe.swift $(wildcard Tests/Plugin/*) \
	$(wildcard Examples/*.swift Examples/*/Package.swift Examples/*/App Examples/*/Sources Examples/*/Tests)
# What `flipbook docs` is given for each of the manual's sets of animations.
ASSETS := -o docs/assets --variants 2x,animation
PIECES := $(patsubst %,Scenes/Recipes/%.yaml,tour services change motion kit-parts)
SMALL_RECIPES := $(filter-out $(PIECES) %/palette.yaml,$(wildcard Scenes/Recipes/*.yaml))
MANUAL_ASSETS := $(patsubst %,Scenes/%.yaml,checkmark basics completion finish-actions forwarder pop) $(SMALL_RECIPES) $(ASSETS)
PIECE_ASSETS := $(PIECES) --format webp $(ASSETS)
HERO_ASSETS := Scenes/hero.yaml --format webp --quality 75 $(ASSETS)
SMALL_BURST := render Scenes/Recipes/burst.yaml --scale 2 --max-size 150kB --quiet
FROSTED_STILL := render Scenes/frosted-sheet.yaml --at 1.1 --scale 2 --quiet

# Only some shells expand the tilde in PREFIX=~/.local.
expand-home = $(patsubst ~/%,$(HOME)/%,$(1))

.PHONY: checks-in-turn debug-build \
	build demo install dist test check check-thorough check-releases check-baseline check-layer-classes check-docs \
	check-examples check-previews check-limits check-install check-bare-root check-consumers check-swift-build check-debian-swift check-arm64 \
	fuzz sanitize docs reference bench lint \
	format build-packages test-packages clean

build: build-packages
	$(SWIFT_BUILD) -c release --product flipbook $(RELEASE_FLAGS)
	$(SWIFT_BUILD) -c release --product FlipbookSwiftHost $(RELEASE_FLAGS)
	$(SWIFT_BUILD) -c release --product FlipbookRewriter $(RELEASE_FLAGS)
	Scripts/swift-library .build/release

demo: build
	$(FLIPBOOK) render Scenes/checkmark.yaml -o .build/demo
	@echo "The frames are in $(CURDIR)/.build/demo"

install: build
	Scripts/install "$(DESTDIR)$(call expand-home,$(PREFIX))"

dist: build
	@Scripts/install-packages patchelf
	Scripts/dist "$(call expand-home,$(DIST))"

# The unit tests, which compare the gallery with its goldens too.
test: test-packages
	swift test $(SWIFT_FLAGS)

# Only the debug build keeps two cores busy. So what needs the build folder takes turns in it, beside what does not.
check: debug-build
	$(MAKE) --jobs 2 --output-sync --assume-old debug-build check-consumers checks-in-turn check-limits \
		check-swift-build

checks-in-turn: build
	$(MAKE) --jobs 1 check-thorough check-releases check-baseline check-layer-classes check-docs check-examples reference \
		check-previews check-install

debug-build: test-packages
	$(SWIFT_BUILD) --build-tests $(SWIFT_FLAGS)

check-thorough: debug-build
	FLIPBOOK_THOROUGH=1 swift test --build-system native --skip-build --filter 'RandomProjectTests|RandomTreeTests|RandomViewTests|WorkTests'

# The files of a release are never edited or recorded again.
check-releases:
	for release in Tests/Released/[0-9]*; do (cd $$release && sha256sum --check --quiet SHA256SUMS) || exit; done

# Proves that a processor without AVX2 or AVX-512 never runs code that was built for it.
check-baseline: build debug-build
	Scripts/check-baseline .build/release .build/debug

# A layer's class is made through a calling convention that the optimiser could treat differently.
check-layer-classes: build
	$(SWIFT_BUILD) -c release --product LayerClassCheck $(RELEASE_FLAGS)
	.build/release/LayerClassCheck

check-docs: build
	$(FLIPBOOK) docs $(MANUAL_ASSETS) --check
	$(FLIPBOOK) docs $(HERO_ASSETS) --check
	$(FLIPBOOK) docs $(PIECE_ASSETS) --check
	$(FLIPBOOK) filmstrip Scenes/toggle.yaml -o .build/toggle-filmstrip.png --quiet
	cmp .build/toggle-filmstrip.png docs/assets/toggle-filmstrip.png
	$(FLIPBOOK) $(FROSTED_STILL) -o .build/frosted-sheet@2x.png
	cmp .build/frosted-sheet@2x.png docs/assets/frosted-sheet@2x.png
	$(FLIPBOOK) upgrading | diff CHANGELOG.md -

check-examples: build debug-build
	Scripts/check_examples.py $(FLIPBOOK) .build/debug

check-previews: build test-packages
	Scripts/check_previews.py $(FLIPBOOK)

check-limits: build test-packages
	Scripts/check_limits.py $(FLIPBOOK)
	Scripts/check_growth.py $(FLIPBOOK)

check-install: build test-packages
	Scripts/check-install

check-bare-root: build test-packages
	Scripts/check-bare-root

check-consumers: debug-build
	Scripts/check-consumers native

# The other build system, which is the default from Swift 6.4 on. The consumers build every library and the plugin.
check-swift-build: debug-build
	swift run --build-system swiftbuild --scratch-path .build/swift-build flipbook test Scenes --strict --quiet
	Scripts/check-consumers swiftbuild

check-debian-swift:
	Scripts/in-sid make test check-consumers

check-arm64:
	Scripts/in-sid Scripts/check-arm64 $(filter lib%-dev zlib%,$(BUILD_PACKAGES))

fuzz: build-packages
	Scripts/fuzz $(FUZZ_FLAGS)

# The suppressions need symbols, even where a test has changed the PATH.
sanitize: test-packages
	ASAN_SYMBOLIZER_PATH=$$(command -v llvm-symbolizer) \
		LSAN_OPTIONS=suppressions=$(CURDIR)/Scripts/leaks.supp:print_suppressions=0 \
		swift test --sanitize address --scratch-path .build/address
	swift test --sanitize thread --scratch-path .build/thread -Xswiftc -DFLIPBOOK_THREAD_SANITIZER

docs: build
	$(FLIPBOOK) docs $(MANUAL_ASSETS) --quiet
	$(FLIPBOOK) docs $(HERO_ASSETS) --quiet
	$(FLIPBOOK) docs $(PIECE_ASSETS) --quiet
	$(FLIPBOOK) filmstrip Scenes/toggle.yaml -o docs/assets/toggle-filmstrip.png --quiet
	$(FLIPBOOK) $(FROSTED_STILL) -o docs/assets/frosted-sheet@2x.png
	$(FLIPBOOK) $(SMALL_BURST) -o docs/assets/burst-small.webp
	$(FLIPBOOK) schema --markdown > docs/properties.md

reference: build-packages
	$(SWIFT_BUILD) --target Flipbook $(SWIFT_FLAGS)
	$(SWIFT_BUILD) --target FlipbookTesting $(SWIFT_FLAGS)
	Scripts/reference .build/debug .build/reference

# SAMPLES is the folder Tests/Samples of a clone of lottie-ios. LOTTIE is a folder of your own Lottie files, and ICONS one of SVG files.
REAL_BENCH = Benchmarks/run real --flipbook $(FLIPBOOK)
WITH_AVX2 = ! grep -qw avx2 /proc/cpuinfo ||
bench: build
	Benchmarks/run --flipbook $(FLIPBOOK)
	$(WITH_AVX2) Benchmarks/run swarm paths --simd avx2 --flipbook $(FLIPBOOK)
	Benchmarks/run extras --flipbook $(FLIPBOOK)
	Benchmarks/run exports --flipbook $(FLIPBOOK)
ifdef SAMPLES
	$(REAL_BENCH) "$(call expand-home,$(SAMPLES))" --published
	$(WITH_AVX2) $(REAL_BENCH) "$(call expand-home,$(SAMPLES))" --published --simd avx2
else
	@echo "To time the 24 real files too, clone airbnb/lottie-ios: make bench SAMPLES=lottie-ios/Tests/Samples"
endif
ifdef LOTTIE
	$(REAL_BENCH) "$(call expand-home,$(LOTTIE))"
endif
ifdef ICONS
	Benchmarks/run icons "$(call expand-home,$(ICONS))" --flipbook $(FLIPBOOK)
endif

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)
	Benchmarks/lint
	Scripts/check_imports.py

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

build-packages:
	@Scripts/install-packages $(BUILD_PACKAGES)

test-packages:
	@Scripts/install-packages $(BUILD_PACKAGES) $(TEST_PACKAGES)

clean:
	rm -rf .build
