# The image for job.yaml. From the top of the repository:
#
#   docker build --file deploy/Dockerfile --tag registry.example.com/worldloom:0.1.0 .
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path crates/worldloom-cli --root /installed

FROM debian:bookworm-slim
COPY --from=build /installed/bin/worldloom /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT NOTICE /usr/share/doc/worldloom/
USER 1000:1000
# On this signal `generate` keeps the chunks that it has made, and ends.
STOPSIGNAL SIGINT
ENTRYPOINT ["worldloom"]
