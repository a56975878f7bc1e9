description: A maintenance window that repeats.
x-date: &date { type: string, format: timestamp, equivalent: timestamp }
fields:
  frequency:
    values: [Daily, Weekly, AbsoluteMonthly, RelativeMonthly]
    description: How it repeats.
    required: true
    send_to:
      schedule:
        - { if: frequency == 'Daily', value: { daily: {} } }
        - { if: frequency == 'Weekly', value: { weekly: {} } }
        - { if: frequency == 'AbsoluteMonthly', value: { absoluteMonthly: {} } }
        - { if: frequency == 'RelativeMonthly', value: { relativeMonthly: {} } }
    read_as:
      - { if: set(reply.schedule.daily), value: Daily }
      - { if: set(reply.schedule.weekly), value: Weekly }
      - { if: set(reply.schedule.absoluteMonthly), value: AbsoluteMonthly }
      - { if: set(reply.schedule.relativeMonthly), value: RelativeMonthly }
  interval:
    type: int
    description: The days, weeks or months from one window to the next.
    required: true
    send_to:
      schedule.daily.intervalDays: { if: frequency == 'Daily', value: "{interval}" }
      schedule.weekly.intervalWeeks: { if: frequency == 'Weekly', value: "{interval}" }
      schedule.absoluteMonthly.intervalMonths: { if: frequency == 'AbsoluteMonthly', value: "{interval}" }
      schedule.relativeMonthly.intervalMonths: { if: frequency == 'RelativeMonthly', value: "{interval}" }
    read_as:
      - "{reply.schedule.daily.intervalDays ?? reply.schedule.weekly.intervalWeeks}"
      - "{reply.schedule.absoluteMonthly.intervalMonths ?? reply.schedule.relativeMonthly.intervalMonths}"
  day_of_week:
    values: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
    description: The day, for `Weekly` and `RelativeMonthly`.
    send_to:
      schedule.weekly.dayOfWeek: { if: frequency == 'Weekly', value: "{day_of_week}" }
      schedule.relativeMonthly.dayOfWeek: { if: frequency == 'RelativeMonthly', value: "{day_of_week}" }
    read_as: "{reply.schedule.weekly.dayOfWeek ?? reply.schedule.relativeMonthly.dayOfWeek}"
  week_index:
    values: [First, Second, Third, Fourth, Last]
    description: Which such day of the month, for `RelativeMonthly`.
    api: { read: schedule.relativeMonthly.weekIndex }
    send_to: { schedule.relativeMonthly.weekIndex: { if: frequency == 'RelativeMonthly', value: "{week_index}" } }
  day_of_month:
    type: int
    description: The day, for `AbsoluteMonthly`.
    min: 0
    max: 31
    api: { read: schedule.absoluteMonthly.dayOfMonth }
    send_to: { schedule.absoluteMonthly.dayOfMonth: { if: frequency == 'AbsoluteMonthly', value: "{day_of_month}" } }
  duration: { type: int, required: true, min: 4, max: 24, api: durationHours, description: Its length in hours. }
  start_time: { type: string, description: "When it opens, as `HH:MM`." }
  utc_offset: { type: string, description: "The time zone of that, as `+01:00`." }
  start_date:
    <<: *date
    description: The day from which it applies. AKS keeps only the date.
    computed: true
    send_to: { startDate: "{extract(start_date, '^[^T]+')}" }
    read_as: "{reply.startDate}T00:00:00Z"
  not_allowed:
    type: set
    description: Days to leave out. AKS keeps only the dates.
    api: notAllowedDates
    zero: always
    fields:
      start:
        <<: *date
        description: The first.
        required: true
        send_to: { start: "{extract(start, '^[^T]+')}" }
        read_as: "{reply.start}T00:00:00Z"
      end:
        <<: *date
        description: The last.
        required: true
        send_to: { end: "{extract(end, '^[^T]+')}" }
        read_as: "{reply.end}T00:00:00Z"
