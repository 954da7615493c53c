# `make run` and `make test` each do all their own set-up.

.PHONY: run build install uninstall deb test lint fuzz screenshots tour
.PHONY: bench bench-frames bench-stalls bench-club bench-memory bench-kills bench-link train book puzzles explain levels

run:
	@scripts/setup run
	cargo run --release --locked --package recreo -- $(ARGS)

build:
	@scripts/setup build
	cargo build --release --locked --package recreo --package recreo-cli

# packaging/files reads PREFIX and DESTDIR. Under sudo, or with no cargo, it installs what is built.
install:
	@if [ -z "$$SUDO_USER" ] && command -v cargo >/dev/null; then $(MAKE) --no-print-directory build; fi
	packaging/files install

uninstall:
	packaging/files uninstall

deb:
	@scripts/setup deb
	@$(MAKE) --no-print-directory build
	packaging/debian/build

# A window test spends half its time waiting, so each core takes two tests.
test:
	@scripts/setup test
	RUST_TEST_THREADS=$${RUST_TEST_THREADS:-$$((2 * $$(nproc)))} cargo test --locked --workspace --features verify

lint:
	@scripts/setup lint
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --features verify -- --deny warnings
	cargo clippy --locked --workspace -- --deny warnings
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target/fuzz/lint -- --deny warnings
	scripts/no-globals crates fuzz
	scripts/cited-tests
	target/tools/bin/cargo-deny --locked check licenses
	target/python/bin/ruff check --no-cache crates
	target/python/bin/ruff format --no-cache --check --line-length 100 crates

bench:
	@scripts/setup build
	cargo bench --locked --package draughts-engine --package screens --package apocalipsis --package snake --bench speed

# Times the frames of the real window, on a display of its own.
bench-frames:
	@scripts/setup test
	cargo bench --locked --package recreo --features frame-times --bench window -- frames $(ARGS)

# Times how long very large games and comments hold the real window up.
bench-stalls:
	@scripts/setup test
	cargo bench --locked --package recreo --features frame-times --bench window -- stalls $(ARGS)

# Times the real window with 30 players and 100,000 games.
bench-club:
	@scripts/setup test
	cargo bench --locked --package recreo --features frame-times --bench window -- club

# Plays all three games for half an hour, and prints the memory after each round.
bench-memory:
	@scripts/setup test
	cargo bench --locked --package recreo --bench window -- memory $(ARGS)

# Kills the real window 200 times in mid-move.
bench-kills:
	@scripts/setup test
	cargo bench --locked --package recreo --bench window -- kills

# Times a move from one real window to another, on loopback.
bench-link:
	@scripts/setup test
	cargo bench --locked --package recreo --features frame-times --bench window -- link

TOUR = cargo bench --locked --profile dev --workspace --features verify --bench tour --

# Takes the pictures of the README and the manual again.
screenshots:
	@scripts/setup screenshots
	$(TOUR) manual $(ARGS)

# Photographs every screen into target/screenshots, in both languages and every style.
tour:
	@scripts/setup screenshots
	$(TOUR) all $(ARGS)

# Fuzzes each reader for ten minutes.
fuzz:
	scripts/fuzz

# The draughts engine's data, each made from a seed. Every one depends on those above it.
LAB = cargo run --quiet --release --locked --package lab --
remake = $(LAB) $(1) > target/$(1).new && mv target/$(1).new $(2)

train:
	$(LAB) train target/weights.new --seed 1
	mv target/weights.new crates/draughts-engine/data/weights.bin

book:
	$(call remake,book,crates/draughts-engine/data/book.tsv)

puzzles:
	$(call remake,puzzles,crates/draughts-study/data/puzzles.tsv)

# Replays every claim that reviews make of 200 games between levels, and of 100 in the file GAMES.
explain:
	cargo test --release --locked --package draughts-study --test reasons -- --ignored --nocapture

# Plays each level against the one below, and the first against two scripted players.
levels:
	scripts/levels
