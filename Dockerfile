FROM python:3.13-slim AS build
RUN python -m venv /opt/trueavg
WORKDIR /src
COPY requirements.txt ./
RUN /opt/trueavg/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/trueavg/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --create-home --uid 10001 trueavg && install -d -o trueavg /home/trueavg/.cache
COPY --from=build /opt/trueavg /opt/trueavg
USER 10001
WORKDIR /home/trueavg
ENV PATH=/opt/trueavg/bin:$PATH PYTHONUNBUFFERED=1
CMD ["trueavg-bot"]
