FROM python:3.13-slim
COPY pyproject.toml hatch_build.py README.md LICENSE /src/
COPY src /src/src
COPY web /src/web
RUN pip install --no-cache-dir "/src[postgres]" && useradd shutbox && install -d -o shutbox /data
USER shutbox
ENV SHUTBOX_HOST=0.0.0.0 SHUTBOX_DB=/data/shutbox.db
VOLUME /data
EXPOSE 8000
CMD ["shutbox", "serve"]
