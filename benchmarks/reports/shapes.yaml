# Every kind of report and most functions, for the row shapes.
dimensions:
  section: data['section']
  country: geoip(client_ip(http_headers['x-forwarded-for']), 'country', 'example.mmdb')
  topic: url_param(url, 'topic')
  kind: {from: page, regex: {Article: '^/a/\d+$', Other: '.'}}

metrics:
  pages: {distinct: page}
  load_ms_p95: {percentile: "data['load_ms']", at: 95}
  load_ms: {avg: "data['load_ms']"}

reports:
  traffic:
    granularity: [hour, day]
    metrics: [hits, visitors, visits, bounce_rate, load_ms]
    compare: previous
  audience:
    dimensions: [channel, device, browser, country]
    metrics: [visitors, visits]
    totals: cube
  content:
    dimensions: [kind, topic, page]
    metrics: [pageviews, visitors]
  leaders:
    dimensions: [entry_page]
    metrics: [visits]
    top: {entry_page: 100}
  variety:
    dimensions: [section, visitor_type]
    metrics: [pages, load_ms_p95]
  buying:
    funnel: {Read: action = 'impress', Clicked: action = 'click', Bought: action = 'purchase'}
  trails:
    paths: {of: page, steps: 3}
  loyalty:
    retention: {periods: 7}
