FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends make ca-certificates
WORKDIR /source
COPY .make/packages .make/packages
RUN .make/packages build
COPY . .
RUN make install PREFIX=/usr DESTDIR=/staged

FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends curl ca-certificates libcurl4 \
      libh2o0.13 libuv1 libwslay1 libmsgpackc2 libpq5 libjansson4 libsodium23 libqrencode4 \
      libcsv3 libutf8proc2 libavahi-core7 libavahi-common3 liburing2 libpng16-16 libturbojpeg0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 999 --user-group vega \
    && install -d -o vega -g vega /backup
COPY --from=build /staged/usr/bin/vega /usr/bin/vega
# vega then keeps this network's addresses to itself, and asks for the hall's.
ENV container=docker
USER vega
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=20s \
  CMD ["curl", "--fail", "--silent", "--output", "/dev/null", "http://127.0.0.1:8080/api/v1/health"]
ENTRYPOINT ["vega"]
CMD ["serve", "--backup", "/backup"]
