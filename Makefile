# `make run` and `make test` each do all their own set-up.

.PHONY: run build test lint bench bench-frames screenshots

run:
	@scripts/setup run
	cargo run --release --locked --package recreo -- $(ARGS)

build:
	@scripts/setup build
	cargo build --release --locked --package recreo --package recreo-cli

test:
	@scripts/setup test
	cargo test --locked --workspace --features verify

lint:
	@scripts/setup build
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --features verify -- --deny warnings
	cargo clippy --locked --workspace -- --deny warnings
	scripts/no-globals crates

bench:
	@scripts/setup build
	cargo bench --locked --package draughts-engine --package apocalipsis --package snake --bench speed

# Times the frames of the real window, on a display of its own.
bench-frames:
	@scripts/setup test
	cargo bench --locked --package recreo --features frame-times --bench frames

# Tours every screen in both languages, light and dark, small and large.
screenshots:
	@scripts/setup screenshots
	cargo test --locked --workspace --features verify --test window -- --ignored --test-threads 1
